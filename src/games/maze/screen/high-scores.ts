import { type Finished, isRanked, type Page, type Statistics } from "../../../contract/records.ts";
import { localDate } from "../../../text/calendar.ts";
import { alignColumns, truncate } from "../../../text/layout.ts";
import { grouped } from "../../../text/phrases.ts";
import { printable } from "../../../text/printable.ts";
import { span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";

const places = 10;
const mostTables = 4;

interface Entry {
  readonly score: number;
  readonly level: number;
  readonly at: number;
}

/** The best games of each mode, the most played mode first. Of equal scores, the older stands. */
function tablesOf(results: readonly Finished[]): [mode: string, entries: Entry[]][] {
  const byMode = new Map<string, Entry[]>();
  for (const { mode, figures, at } of results.filter(isRanked)) {
    const { score, level = 1 } = figures;
    if (score === undefined) continue;
    const entries = byMode.get(mode) ?? [];
    byMode.set(mode, entries);
    entries.push({ score, level, at });
  }
  return [...byMode]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([mode, entries]) => [
      mode,
      entries.sort((one, other) => other.score - one.score).slice(0, places),
    ]);
}

function pageOf(mode: string, entries: readonly Entry[]): Page {
  const rows = entries.map(({ score, level, at }, index) => [
    `${index + 1}.`.padStart(3),
    grouped(score).padStart(9),
    String(level).padStart(5),
    localDate(at),
  ]);
  const lines = alignColumns([["", "score".padStart(9), "level", "played on"], ...rows], 3);
  const styles = [Style.muted, Style.accent | Style.bold];
  return {
    title: `High scores: ${truncate(printable(mode), 24)}`,
    draw: (frame) =>
      frame.writeLines(
        0,
        0,
        lines.map((line, index) => span(line, styles[index] ?? Style.plain)),
      ),
  };
}

export function highScores(results: readonly Finished[]): Statistics {
  const tables = tablesOf(results);
  return {
    figures: { highScores: Object.fromEntries(tables) },
    pages: tables.slice(0, mostTables).map(([mode, entries]) => pageOf(mode, entries)),
  };
}
