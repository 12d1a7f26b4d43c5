import type { FlagValues } from "../../../contract/flags.ts";
import { cycle } from "../../../engine/lists.ts";
import { sum } from "../../../engine/numbers.ts";
import type { ClickAction, Frame } from "../../../ui/terminal/frame.ts";
import { type Line, lineWidth, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { hintLine } from "../../../ui/terminal/widgets.ts";
import type { Values } from "../manifest.ts";
import {
  formatMode,
  isWordMode,
  type Kind,
  kinds,
  type Plan,
  parseMode,
  planFor,
  shapesWords,
} from "../mode.ts";

const offered = { time: [15, 30, 60, 120], count: [10, 25, 50, 100] };

/** The lengths to choose from, with the present one among them. */
export function amountsFor({ kind, time, count }: Plan): number[] {
  if (!isWordMode(kind)) return [];
  const usual = time === undefined ? offered.count : offered.time;
  return [...new Set([...usual, time ?? count ?? 0])].sort((one, other) => one - other);
}

/** The modes to choose from. The user's own list of words goes only with the word modes. */
export function kindsFor({ words }: Values): readonly Kind[] {
  return words === undefined ? kinds : kinds.filter(isWordMode);
}

/** The flags that choose a mode. */
export function modeFlags(values: Values, plan: Plan): FlagValues {
  const leaving = plan.kind === "drill" ? {} : { keys: undefined };
  if (plan.kind !== "passage" || shapesWords(values)) return { mode: formatMode(plan), ...leaving };
  // A passage is what no flags give. Remembering it by name would overrule a later `--numbers`.
  const unset = "mode file text time count drill keys code learn lesson map".split(" ");
  return Object.fromEntries(unset.map((name) => [name, undefined]));
}

/** The flags that an arrow key changes, if any. The user's own text is not left by a stray key. */
export function arrowFlags(values: Values, key: string): FlagValues | undefined {
  const plan = planFor(values);
  const { kind, time, count } = plan;
  if (kind === "own") return undefined;
  if (key === "left" || key === "right") {
    return modeFlags(values, parseMode(cycle(kindsFor(values), kind, key === "left" ? -1 : 1)));
  }
  if ((key !== "up" && key !== "down") || !isWordMode(kind)) return undefined;
  const amount = cycle(amountsFor(plan), time ?? count, key === "up" ? 1 : -1);
  return modeFlags(values, { kind, [time === undefined ? "count" : "time"]: amount });
}

interface Button {
  readonly line: Line;
  readonly click?: ClickAction;
}

function chips<Item>(items: readonly Item[], chosen: Item, pick: (item: Item) => void): Button[] {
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
export function drawModeBar(frame: Frame, values: Values, change: (flags: FlagValues) => void) {
  const plan = planFor(values);
  const { kind, time, count } = plan;
  if (kind !== "own") {
    const pick = (picked: Kind) => change(modeFlags(values, parseMode(picked)));
    drawFitting(frame, 0, chips(kindsFor(values), kind, pick), chips([kind], kind, pick));
  }

  const gap = { line: "  " };
  const hint = (keys: string, action: string) => hintLine([[keys, action]], frame.ascii);
  const button = (letter: string, action: string): Button[] => [
    gap,
    { line: hint(`Ctrl+${letter}`, action), click: `ctrl+${letter.toLowerCase()}` },
  ];
  const unit = time === undefined ? "count" : "time";
  const amounts = chips(amountsFor(plan), time ?? count, (amount) =>
    change(modeFlags(values, { kind, [unit]: amount })),
  );
  const lengths = [{ line: hint("↑↓", unit === "count" ? "words" : "seconds") }, gap, ...amounts];
  const inCourse = [{ line: hint("↑↓", "lesson") }, ...button("U", "map")];
  const own =
    kind === "learn" ? inCourse : amounts.length > 0 ? lengths : button("F", "books").slice(1);
  const options = button("O", "options");
  const all = [...own, ...button("K", "keyboard"), ...options];
  drawFitting(frame, 1, all, [...own, ...options], options.slice(1));
}
