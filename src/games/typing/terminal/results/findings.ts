import { textWidth } from "../../../../text/graphemes.ts";
import { truncate } from "../../../../text/layout.ts";
import { count } from "../../../../text/phrases.ts";
import {
  joinFitting,
  joinLines,
  type Line,
  lineWidth,
  partsOf,
  span,
} from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import type { Coaching } from "../../results/coaching.ts";
import type { Findings, Slow } from "../../results/findings.ts";
import type { Results } from "../../results/results.ts";

/** Something labelled, under the chart. */
export interface Finding {
  readonly label: string;
  lines(width: number): Line[];
}

const gap = "   ";
const none = span("none", Style.muted);

function slipsFinding(counts: Findings["slips"]): Finding {
  const itemOf = ({ kind, amount }: (typeof counts)[number]): Line =>
    amount > 0 ? [span(`${amount} `, Style.bold), kind] : span(`0 ${kind}`, Style.muted);
  const items = counts.map(itemOf);
  const whole = joinLines(items, gap);
  const halves = [items.slice(0, 2), items.slice(2)];
  const lines = (width: number) => {
    if (counts.every(({ amount }) => amount === 0)) return [none];
    if (lineWidth(whole) <= width) return [whole];
    const fitInHalves = halves.every((half) => lineWidth(joinLines(half, gap)) <= width);
    return fitInHalves ? halves.map((half) => joinLines(half, gap)) : items;
  };
  return { label: "Slips", lines };
}

function slowestFinding(label: string, slowest: readonly Slow[]): Finding[] {
  const items = slowest.map(({ text, milliseconds }) => [
    span(text, Style.bold | Style.verbatim),
    span(` ${milliseconds} ms`, Style.muted),
    " ".repeat(Math.max(0, 2 - textWidth(text))),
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

/** A finding of one line, whose last part is left off where there is no room for it. */
function finding(label: string, main: Line, more: Line): Finding {
  const whole = [...partsOf(main), ...partsOf(more)];
  return { label, lines: (width) => [lineWidth(whole) <= width ? whole : main] };
}

function averageFinding(average: Coaching["average"], wpm: number): Finding[] {
  if (!average) return [];
  const gain = wpm - average.wpm;
  const difference = `${Math.abs(gain).toFixed(2)} ${gain < 0 ? "below" : "above"}`;
  const main = span(difference, gain < 0 ? Style.warning : Style.good | Style.bold);
  const more = ` the ${average.wpm.toFixed(2)} wpm of your last ${count(average.rounds, "round")}`;
  return [finding("Recent average", main, span(more, Style.muted))];
}

function weakFinding(weak: readonly string[] = []): Finding[] {
  if (weak.length === 0) return [];
  const keys = span(weak.join(" "), Style.warning | Style.bold | Style.verbatim);
  const offer = ["   ", span("Ctrl+D", Style.bold), span(" starts a drill", Style.muted)];
  return [finding("Weak keys", keys, offer)];
}

/** The most telling first. */
export function findingsIn({ figures, findings, coaching }: Results): Finding[] {
  const coached = [
    ...averageFinding(coaching?.average, figures.wpm),
    ...weakFinding(coaching?.weak),
  ];
  if (!findings) return coached;
  return [
    ...coached,
    slipsFinding(findings.slips),
    missedFinding(findings.missedWords),
    ...slowestFinding("Slowest keys", findings.slowKeys),
    ...slowestFinding("Slowest pairs", findings.slowPairs),
  ];
}
