import type { Finished } from "../../contract/records.ts";
import { padEnd, padStart, wrap } from "../../text/layout.ts";
import { count, grouped } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import type { Page } from "../../ui/terminal/game-view.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { Statistics } from "../../ui/terminal/undivided.ts";
import { meter } from "../../ui/terminal/widgets.ts";

/** Wins with this many misses or more share a bar. */
const mostMissesApart = 6;
const mostPractised = 50;
const widestBar = 50;
const usualWidth = 80;
const practiceHeading = "Words that you lost and have not won since";

function winsByMisses(results: readonly Finished[]): number[] {
  const wins = new Array<number>(mostMissesApart + 1).fill(0);
  for (const { outcome, figures } of results) {
    if (outcome !== "won" || figures.misses === undefined) continue;
    const bar = Math.min(mostMissesApart, figures.misses);
    if (bar in wins) wins[bar] = (wins[bar] ?? 0) + 1;
  }
  return wins;
}

/** The words that were lost and have not been won since, the latest first. */
function wordsToPractise(results: readonly Finished[]): string[] {
  const lost = new Set<string>();
  for (const { outcome, details } of results) {
    if (details?.word === undefined) continue;
    lost.delete(details.word);
    if (outcome === "lost") lost.add(details.word);
  }
  return [...lost].reverse().slice(0, mostPractised).map(printable);
}

function barLines(wins: readonly number[], lost: number, width: number): Line[] {
  const most = Math.max(1, lost, ...wins);
  const bar = (label: string, games: number, style: Style): Line => [
    `${padEnd(label, 12)}${padStart(grouped(games), 6)}  `,
    ...meter(games / most, Math.max(0, Math.min(widestBar, width - 20)), style),
  ];
  const labelOf = (misses: number) =>
    misses === mostMissesApart ? `${misses} or more` : count(misses, "miss", "misses");
  return [
    ...wins.map((games, misses) => bar(labelOf(misses), games, Style.good)),
    bar("lost", lost, Style.bad),
  ];
}

export function statistics(results: readonly Finished[]): Statistics {
  const wins = winsByMisses(results);
  const lost = results.filter(({ outcome }) => outcome === "lost").length;
  const toPractise = wordsToPractise(results);
  const page: Page = {
    title: "Misses",
    draw(whole) {
      const frame = whole.centred({
        width: Math.min(whole.width, usualWidth),
        height: whole.height,
      });
      const words = wrap(toPractise.join(", "), frame.width);
      const practice = [
        "",
        span(practiceHeading, Style.bold),
        ...words.map((row) => span(row, Style.verbatim)),
      ];
      frame.writeLines(0, 0, [
        span("Games won, by their misses", Style.bold),
        ...barLines(wins, lost, frame.width),
        ...(toPractise.length > 0 ? practice : []),
      ]);
    },
  };
  return {
    figures: { winsByMisses: wins, toPractise },
    pages: results.length > 0 ? [page] : [],
    sentences: toPractise.length > 0 ? [`${practiceHeading}: ${toPractise.join(", ")}.`] : [],
  };
}
