import type { Finished } from "../../contract/records.ts";
import { localDate } from "../../text/calendar.ts";
import { count } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import type { Page } from "../../ui/terminal/game-view.ts";
import { span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { Statistics } from "../../ui/terminal/undivided.ts";
import { blockSize } from "../../ui/terminal/widgets.ts";
import { type Initials, initialsIn } from "./initials.ts";
import type { MazeLearned } from "./rules/types.ts";
import { scoreHeading, scoreRow } from "./terminal/score-table.ts";
import { addResults, type HighScore } from "./top-ten.ts";

const mostTables = 4;

function pageOf(mode: string, scores: readonly HighScore[], initials: Initials): Page {
  const rows = scores.map((each, place) => [
    ...scoreRow(
      place,
      each,
      initials.get(each.id),
      place === 0 ? Style.accent | Style.bold : Style.plain,
    ),
    span(`   ${localDate(each.at)}`, Style.muted),
  ]);
  const lines = [[scoreHeading, span("   played on", Style.muted)], ...rows];
  return {
    title: `High scores: ${printable(mode)}`,
    draw: (frame) =>
      frame.centred({ ...blockSize(lines), height: frame.height }).writeLines(0, 0, lines),
  };
}

function sentencesOf(mode: string, scores: readonly HighScore[], initials: Initials): string[] {
  const places = scores.map(({ id, score, level }, place) => {
    const spelt = [...(initials.get(id) ?? "")].join(" ");
    return `${place + 1}. ${spelt && `${spelt}, `}${count(score, "point")}, level ${level}.`;
  });
  return [`High scores: ${printable(mode)}.`, ...places];
}

/** The top ten of each mode, the most played mode first. */
export function statistics(results: readonly Finished[], learned?: MazeLearned): Statistics {
  const initials = initialsIn(learned);
  const games = new Map<string, number>();
  for (const { mode } of results) games.set(mode, (games.get(mode) ?? 0) + 1);
  const tables = [...addResults(new Map(), results)].sort(
    ([one], [other]) => (games.get(other) ?? 0) - (games.get(one) ?? 0),
  );
  const shown = tables.slice(0, mostTables);
  const named = ({ id, ...score }: HighScore) => ({
    ...score,
    initials: initials.get(id) || undefined,
  });
  return {
    figures: {
      highScores: Object.fromEntries(tables.map(([mode, scores]) => [mode, scores.map(named)])),
    },
    pages: shown.map(([mode, scores]) => pageOf(mode, scores, initials)),
    sentences: shown.flatMap(([mode, scores]) => sentencesOf(mode, scores, initials)),
  };
}
