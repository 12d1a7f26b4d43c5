import type { Frame } from "../../ui/frame.ts";
import { lineWidth } from "../../ui/line.ts";
import { hintLine, type KeyHint, keyLabel } from "../../ui/widgets.ts";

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

/** Fills a frame's last row with the hints that fit. A click on a hint presses its key. */
export function drawFooter(
  frame: Frame,
  keys: readonly KeyHint[],
  lastKeys: readonly KeyHint[] = [],
): void {
  const footer = frame.region({ x: 0, y: frame.height - 1, width: frame.width, height: 1 });
  const widthOf = (hint: KeyHint) => lineWidth(hintLine([hint], frame.ascii));
  const fitting = new Set<KeyHint>();
  let spare = frame.width + gap;
  for (const hint of byImportance(frame, keys, lastKeys)) {
    if (widthOf(hint) + gap > spare) continue;
    spare -= widthOf(hint) + gap;
    fitting.add(hint);
  }
  footer.clear();
  let x = Math.floor(spare / 2);
  for (const hint of [...keys, ...lastKeys].filter((each) => fitting.has(each))) {
    const end = footer.write(x, 0, hintLine([hint], frame.ascii));
    for (const [offset, key] of keysIn(hint[0], frame.ascii)) {
      const start = offset === 0 ? x - 1 : x + offset;
      footer.onClick({ x: start, y: 0, width: end + 1 - start, height: 1 }, key);
    }
    x = end + gap;
  }
}
