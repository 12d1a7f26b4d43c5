import type { FlagValues } from "../../../contract/flags.ts";
import { cycle } from "../../../engine/lists.ts";
import type { Frame } from "../../../ui/frame.ts";
import { joinLines, type Line, lineWidth, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { hintLine, type KeyHint } from "../../../ui/widgets.ts";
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
  if (plan.kind !== "passage" || shapesWords(values)) return { mode: formatMode(plan) };
  // A passage is what no flags give. Remembering it by name would overrule a later `--numbers`.
  const unset = ["mode", "file", "text", "time", "count", "drill", "code"];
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

function chips<Item>(items: readonly Item[], chosen: Item): Line {
  return items.map((item) =>
    span(` ${item} `, item === chosen ? Style.accent | Style.inverse | Style.bold : Style.muted),
  );
}

/** Two lines: the modes, and beneath them the lengths and the way to the other options. */
export function drawModeBar(frame: Frame, values: Values): void {
  const plan = planFor(values);
  const { kind, time, count } = plan;
  const amounts = amountsFor(plan);
  const options: KeyHint = ["F3", "options"];
  if (kind !== "own") {
    const modes = chips(kindsFor(values), kind);
    frame.writeCentred(0, lineWidth(modes) <= frame.width ? modes : chips([kind], kind));
  }
  const unit: KeyHint = ["↑↓", time === undefined ? "words" : "seconds"];
  const lengths =
    amounts.length > 0 ? [hintLine([unit], frame.ascii), chips(amounts, time ?? count)] : [];
  const whole = joinLines([...lengths, hintLine([options], frame.ascii)], "  ");
  frame.writeCentred(1, lineWidth(whole) <= frame.width ? whole : hintLine([options], frame.ascii));
}
