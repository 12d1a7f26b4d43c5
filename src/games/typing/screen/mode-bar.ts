import type { FlagValues } from "../../../contract/flags.ts";
import { cycle } from "../../../engine/lists.ts";
import type { Frame } from "../../../ui/frame.ts";
import { joinLines, type Line, lineWidth, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { hintLine, type KeyHint } from "../../../ui/widgets.ts";
import { isWordMode, type Kind, kinds, type Plan } from "../mode.ts";

const offered = { time: [15, 30, 60, 120], count: [10, 25, 50, 100] };

/** The lengths to choose from, with the present one among them. */
export function amountsFor({ kind, time, count }: Plan): number[] {
  if (!isWordMode(kind)) return [];
  const usual = time === undefined ? offered.count : offered.time;
  return [...new Set([...usual, time ?? count ?? 0])].sort((one, other) => one - other);
}

/** The flags that choose a mode. */
export function modeFlags(kind: Kind, amount?: number | string): FlagValues {
  if (kind !== "passage") return { mode: amount === undefined ? kind : `${kind} ${amount}` };
  // A passage is what no flags give, so that a later `--language es` is not overruled by it.
  const unset = "mode file text time count drill code words language list punctuation numbers";
  return Object.fromEntries(unset.split(" ").map((name) => [name, undefined]));
}

/** The flags that an arrow key changes, if any. The user's own text is not left by a stray key. */
export function arrowFlags(plan: Plan, key: string): FlagValues | undefined {
  const { kind, time, count } = plan;
  if (kind === "own") return undefined;
  if (key === "left" || key === "right")
    return modeFlags(cycle(kinds, kind, key === "left" ? -1 : 1));
  if ((key !== "up" && key !== "down") || !isWordMode(kind)) return undefined;
  const amount = cycle(amountsFor(plan), time ?? count, key === "up" ? 1 : -1);
  const isTimedDrill = kind === "drill" && time !== undefined;
  return isTimedDrill ? { time: amount, drill: true } : modeFlags(kind, amount);
}

function chips<Item>(items: readonly Item[], chosen: Item): Line {
  return items.map((item) =>
    span(` ${item} `, item === chosen ? Style.accent | Style.inverse | Style.bold : Style.muted),
  );
}

/** Two lines: the modes, and beneath them the lengths and the way to the other options. */
export function drawModeBar(frame: Frame, plan: Plan): void {
  const { kind, time, count } = plan;
  const amounts = amountsFor(plan);
  const options: KeyHint = ["F3", "options"];
  if (kind !== "own") {
    const modes = chips(kinds, kind);
    frame.writeCentred(0, lineWidth(modes) <= frame.width ? modes : chips([kind], kind));
  }
  const unit: KeyHint = ["↑↓", time === undefined ? "words" : "seconds"];
  const lengths =
    amounts.length > 0 ? [hintLine([unit], frame.ascii), chips(amounts, time ?? count)] : [];
  const whole = joinLines([...lengths, hintLine([options], frame.ascii)], "  ");
  frame.writeCentred(1, lineWidth(whole) <= frame.width ? whole : hintLine([options], frame.ascii));
}
