import { textWidth } from "../../text/graphemes.ts";
import type { Area, Frame } from "../../ui/terminal/frame.ts";
import type { Line } from "../../ui/terminal/line.ts";
import { hintLine, type KeyHint, keyLabel } from "../../ui/terminal/widgets.ts";

const gap = 2;
/** Below this width the player may well have only a finger, so hints that take clicks come first. */
const phoneWidth = 60;

const arrowKeys: Readonly<Record<string, string>> = {
  "←": "left",
  "↑": "up",
  "↓": "down",
  "→": "right",
};
const otherNames: Readonly<Record<string, string>> = {
  esc: "escape",
  pgup: "pageup",
  pgdn: "pagedown",
  "⌫": "backspace",
};

/** The key that a label such as `Enter`, `u` or `Ctrl+N` names, if it names just one. */
function keyOf(label: string): string | undefined {
  const name = label.toLowerCase();
  const isOneKey = /^((ctrl|alt|shift)\+)?(.|f\d+|enter|space|tab|backspace|home|end)$/.test(name);
  return arrowKeys[name] ?? otherNames[name] ?? (isOneKey ? name : undefined);
}

/** Where each key of a label starts. A click presses the last one that starts at or before it. */
function keysIn(label: string, ascii: boolean): [offset: number, key: string][] {
  const whole = keyOf(label);
  if (whole !== undefined) return [[0, whole]];
  if (!/^[←↑↓→]+$/.test(label)) return [];
  const shown = keyLabel(label, ascii);
  const parts = [...shown.matchAll(ascii ? /Up|Down|Left|Right/g : /./g)];
  return parts.map((part) => [part.index, keyOf(part[0]) ?? part[0].toLowerCase()]);
}

function byImportance(frame: Frame, keys: readonly KeyHint[], lastKeys: readonly KeyHint[]) {
  const wayOut = lastKeys.slice(-1);
  const wayOn = [...keys, ...lastKeys].filter(([label]) => label === "Enter");
  const next =
    frame.width < phoneWidth
      ? keys.filter(([label]) => keysIn(label, frame.ascii).length > 0)
      : [...keys.slice(0, 1), ...lastKeys];
  return new Set([...wayOut, ...wayOn, ...next, ...keys, ...lastKeys]);
}

interface Layout {
  /** The room and the hints that it was made for. */
  readonly frame: Frame;
  readonly keys: readonly KeyHint[];
  readonly lastKeys: readonly KeyHint[];
  readonly hints: readonly { readonly x: number; readonly line: Line }[];
  readonly buttons: readonly { readonly area: Area; readonly key: string }[];
}

function layOut(frame: Frame, keys: readonly KeyHint[], lastKeys: readonly KeyHint[]) {
  const widthOf = ([label, action]: KeyHint) =>
    textWidth(`${keyLabel(label, frame.ascii)} ${action}`);
  const fitting = new Set<KeyHint>();
  let spare = frame.width + gap;
  for (const hint of byImportance(frame, keys, lastKeys)) {
    if (widthOf(hint) + gap > spare) continue;
    spare -= widthOf(hint) + gap;
    fitting.add(hint);
  }
  const hints = [];
  const buttons = [];
  let x = Math.floor(spare / 2);
  for (const hint of [...keys, ...lastKeys].filter((each) => fitting.has(each))) {
    const end = x + widthOf(hint);
    hints.push({ x, line: hintLine([hint], frame.ascii) });
    for (const [offset, key] of keysIn(hint[0], frame.ascii)) {
      const start = offset === 0 ? Math.max(0, x - 1) : x + offset;
      buttons.push({
        area: { x: start, y: frame.height - 1, width: end + 1 - start, height: 1 },
        key,
      });
    }
    x = end + gap;
  }
  return { hints, buttons };
}

function areSame(hints: readonly KeyHint[], others: readonly KeyHint[]): boolean {
  return (
    hints.length === others.length &&
    hints.every((hint, index) => hint[0] === others[index]?.[0] && hint[1] === others[index][1])
  );
}

/** The hints seldom change, and laying them out would be the dearest part of painting a key. */
let latest: Layout | undefined;

/** Writes the hints that fit on a frame's last row, which is blank. A click on one presses its key. */
export function drawFooter(
  frame: Frame,
  keys: readonly KeyHint[],
  lastKeys: readonly KeyHint[] = [],
): void {
  const { width, height, ascii } = frame;
  const fits =
    latest?.frame.width === width && latest.frame.height === height && latest.frame.ascii === ascii;
  if (!latest || !fits || !areSame(keys, latest.keys) || !areSame(lastKeys, latest.lastKeys)) {
    latest = { frame, keys: [...keys], lastKeys: [...lastKeys], ...layOut(frame, keys, lastKeys) };
  }
  for (const { x, line } of latest.hints) frame.write(x, height - 1, line);
  for (const { area, key } of latest.buttons) frame.onClick(area, key);
}
