import type { Finished, Statistics } from "../../contract/records.ts";
import { count } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import { initialsIn } from "./initials.ts";
import type { MazeLearned } from "./rules/types.ts";
import { addResults, type HighScore, type NamedScore } from "./top-ten.ts";

const mostTables = 4;

export interface ScoreTable {
  readonly title: string;
  readonly scores: readonly NamedScore[];
}

export interface MazeStatistics extends Statistics {
  readonly tables: readonly ScoreTable[];
}

function sentencesOf({ title, scores }: ScoreTable): string[] {
  const places = scores.map(({ initials, score, level }, place) => {
    const spelt = [...initials].join(" ");
    return `${place + 1}. ${spelt && `${spelt}, `}${count(score, "point")}, level ${level}.`;
  });
  return [`${title}.`, ...places];
}

/** The top ten of each mode, the most played mode first. */
export function statistics(results: readonly Finished[], learned?: MazeLearned): MazeStatistics {
  const initials = initialsIn(learned);
  const games = new Map<string, number>();
  for (const { mode } of results) games.set(mode, (games.get(mode) ?? 0) + 1);
  const modes = [...addResults(new Map(), results)].sort(
    ([one], [other]) => (games.get(other) ?? 0) - (games.get(one) ?? 0),
  );
  const tables = modes.slice(0, mostTables).map(([mode, scores]) => ({
    title: `High scores: ${printable(mode)}`,
    scores: scores.map((score) => ({ ...score, initials: initials.get(score.id) ?? "" })),
  }));
  const named = ({ id, ...score }: HighScore) => ({
    ...score,
    initials: initials.get(id) || undefined,
  });
  const highScores = Object.fromEntries(modes.map(([mode, scores]) => [mode, scores.map(named)]));
  return { figures: { highScores }, tables, sentences: tables.flatMap(sentencesOf) };
}
