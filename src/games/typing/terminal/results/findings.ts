import { textWidth } from "../../../../text/graphemes.ts";
import { truncate } from "../../../../text/layout.ts";
import {
  joinFitting,
  joinLines,
  type Line,
  lineWidth,
  span,
} from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import {
  isNameable,
  isPair,
  milliseconds,
  type Tally,
  tallyKeystrokes,
  textOf,
} from "../../coach/tally.ts";
import { slipKinds, slipsIn } from "../../results/slips.ts";
import type { Attempt } from "../../rules/attempt.ts";

/** Something labelled, under the chart. */
export interface Finding {
  readonly label: string;
  lines(width: number): Line[];
}

const mostSlowest = 5;
const gap = "   ";
const none = span("none", Style.muted);

export function missedWordsOf(attempt: Attempt): string[] {
  const missed = attempt.words.filter((word) => word.missed || word.typed !== word.expected);
  return [...new Set(missed.map((word) => word.whole))];
}

function slipsFinding(attempt: Attempt): Finding {
  const slips = attempt.words.flatMap(slipsIn);
  const counts = slipKinds.map((kind) => ({
    kind,
    amount: slips.filter((slip) => slip === kind).length,
  }));
  const itemOf = ({ kind, amount }: (typeof counts)[number]): Line =>
    amount > 0 ? [span(`${amount} `, Style.bold), kind] : span(`0 ${kind}`, Style.muted);
  const items = counts.map(itemOf);
  const whole = joinLines(items, gap);
  const halves = [items.slice(0, 2), items.slice(2)];
  const lines = (width: number) => {
    if (slips.length === 0) return [none];
    if (lineWidth(whole) <= width) return [whole];
    const fitInHalves = halves.every((half) => lineWidth(joinLines(half, gap)) <= width);
    return fitInHalves ? halves.map((half) => joinLines(half, gap)) : items;
  };
  return { label: "Slips", lines };
}

function slowestFinding(label: string, tallies: readonly Tally[]): Finding[] {
  const timed = tallies.filter((tally) => isNameable(tally) && tally.timed > 0);
  // One keystroke may be a hesitation, so it counts only in a round too short to have more.
  const repeated = timed.filter((tally) => tally.timed > 1);
  const items = (repeated.length >= mostSlowest ? repeated : timed)
    .sort((one, other) => milliseconds(other) - milliseconds(one))
    .slice(0, mostSlowest)
    .map((tally) => [
      span(textOf(tally), Style.bold | Style.verbatim),
      span(` ${Math.round(milliseconds(tally))} ms`, Style.muted),
      " ".repeat(Math.max(0, 2 - textWidth(textOf(tally)))),
    ]);
  return items.length > 0 ? [{ label, lines: (width) => [joinFitting(items, gap, width)] }] : [];
}

function missedFinding(words: readonly string[]): Finding {
  const line = (width: number): Line => {
    if (words.length === 0) return none;
    const more = (shown: number) => (shown < words.length ? `  +${words.length - shown} more` : "");
    const text = (shown: number) => words.slice(0, shown).join("  ");
    let shown = 1;
    while (shown < words.length && textWidth(text(shown + 1) + more(shown + 1)) <= width) shown++;
    return [
      span(truncate(text(shown), width - more(shown).length), Style.bad | Style.verbatim),
      span(more(shown), Style.muted),
    ];
  };
  return { label: "Missed words", lines: (width) => [line(width)] };
}

/** What a round shows about the typist, the most telling first. */
export function findingsOf(attempt: Attempt): Finding[] {
  const tallies = tallyKeystrokes(attempt.keystrokes);
  const keys = tallies.filter((tally) => !isPair(tally));
  return [
    slipsFinding(attempt),
    missedFinding(missedWordsOf(attempt)),
    ...slowestFinding("Slowest keys", keys),
    ...slowestFinding("Slowest pairs", tallies.filter(isPair)),
  ];
}
