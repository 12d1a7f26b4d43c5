import { sum } from "../../../engine/numbers.ts";
import type { ClickAction, Frame } from "../../../ui/terminal/frame.ts";
import { type Line, lineWidth, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { hintLine } from "../../../ui/terminal/widgets.ts";
import type { Intent } from "../controls/intent.ts";
import type { Modes } from "../controls/modes.ts";
import type { Kind } from "../mode.ts";

interface Button {
  readonly line: Line;
  readonly click?: ClickAction;
}

function chips<Item>(
  items: readonly Item[],
  chosen: Item | undefined,
  pick: (item: Item) => void,
): Button[] {
  return items.map((item) => ({
    line: span(
      ` ${item} `,
      item === chosen ? Style.accent | Style.inverse | Style.bold : Style.muted,
    ),
    click: () => pick(item),
  }));
}

function widthOf(buttons: readonly Button[]): number {
  return sum(buttons.map(({ line }) => lineWidth(line)));
}

/** Centres the first of some rows of buttons that fits. */
function drawFitting(frame: Frame, y: number, ...rows: readonly Button[][]): void {
  const buttons = rows.find((row) => widthOf(row) <= frame.width) ?? [];
  let x = (frame.width - widthOf(buttons)) >> 1;
  for (const { line, click } of buttons) {
    x = click ? frame.writeButton(x, y, line, click) : frame.write(x, y, line);
  }
}

/** Two lines: the modes, and beneath them the lengths and the ways to everything else. */
export function drawModeBar(frame: Frame, modes: Modes, send: (intent: Intent) => void) {
  const { kind, kinds, unit } = modes;
  if (kind !== "own") {
    const pick = (picked: Kind) => send({ type: "mode", kind: picked });
    drawFitting(frame, 0, chips(kinds, kind, pick), chips([kind], kind, pick));
  }

  const gap = { line: "  " };
  const hint = (keys: string, action: string) => hintLine([[keys, action]], frame.ascii);
  const button = (letter: string, action: string): Button[] => [
    gap,
    { line: hint(`Ctrl+${letter}`, action), click: `ctrl+${letter.toLowerCase()}` },
  ];
  const amounts = chips(modes.amounts, modes.amount, (amount) => send({ type: "amount", amount }));
  const lengths = [{ line: hint("↑↓", unit) }, gap, ...amounts];
  const inCourse = [{ line: hint("↑↓", "lesson") }, ...button("U", "map")];
  const own =
    kind === "learn" ? inCourse : amounts.length > 0 ? lengths : button("F", "books").slice(1);
  const options = button("O", "options");
  const all = [...own, ...button("K", "keyboard"), ...options];
  drawFitting(frame, 1, all, [...own, ...options], options.slice(1));
}
