import type { Finished, Statistics } from "../../contract/records.ts";
import { count } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";

export interface Bar {
  readonly label: string;
  readonly games: number;
  /** Its length beside the longest, from 0 to 1. */
  readonly share: number;
  readonly outcome: "won" | "lost";
}

export interface HangmanStatistics extends Statistics {
  readonly figures: { readonly winsByMisses: number[]; readonly toPractise: string[] };
  readonly played: number;
  /** The games won with each number of misses, and then those lost. */
  readonly bars: readonly Bar[];
  /** The words of spelling tests, which have no misses to count. */
  readonly spelt: { readonly right: number; readonly of: number };
}

/** Wins with this many misses or more share a bar. */
const mostMissesApart = 6;
const mostPractised = 50;
export const practiceHeading = "Words that you lost and have not won since";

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

function barsOf(wins: readonly number[], lost: number): Bar[] {
  const most = Math.max(1, lost, ...wins);
  const bar = (label: string, games: number, outcome: Bar["outcome"]) => ({
    label,
    games,
    share: games / most,
    outcome,
  });
  const labelOf = (misses: number) =>
    misses === mostMissesApart ? `${misses} or more` : count(misses, "miss", "misses");
  return [
    ...wins.map((games, misses) => bar(labelOf(misses), games, "won")),
    bar("lost", lost, "lost"),
  ];
}

export function statistics(results: readonly Finished[]): HangmanStatistics {
  const lostAmong = (some: readonly Finished[]) =>
    some.filter(({ outcome }) => outcome === "lost").length;
  const written = results.filter(({ details }) => details?.written !== undefined);
  const wins = winsByMisses(results);
  const toPractise = wordsToPractise(results);
  return {
    figures: { winsByMisses: wins, toPractise },
    sentences: toPractise.length > 0 ? [`${practiceHeading}: ${toPractise.join(", ")}.`] : [],
    played: results.length,
    bars: barsOf(wins, lostAmong(results) - lostAmong(written)),
    spelt: { right: written.length - lostAmong(written), of: written.length },
  };
}
