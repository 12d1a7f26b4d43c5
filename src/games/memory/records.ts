import type { Outcome, Records, Summary } from "../../contract/records.ts";
import { itemAt } from "../../engine/lists.ts";
import { roundFigure } from "../../engine/numbers.ts";
import { count, listed } from "../../text/phrases.ts";
import { expectedTurns } from "./bots/odds.ts";
import { renamed } from "./family/renaming.ts";
import { rivalryDigest } from "./family/rivalries.ts";
import { describeResult, formatScores, shareResult } from "./family/scores.ts";
import { formatSize, pairsOn } from "./rules/board.ts";
import { type Options, withDefaults } from "./rules/options.ts";
import { levelOf } from "./rules/players.ts";
import { type Memory, type Result, resultOf, type View } from "./rules/rules.ts";

function standingOf(players: readonly string[], { scores }: Result) {
  const seat = players.findIndex((player) => !levelOf(player));
  const pairs = itemAt(scores, seat);
  return { pairs, margin: pairs - Math.max(0, ...scores.toSpliced(seat, 1)) };
}

/** How the game went for the one player who is not a computer. */
export function outcomeOf(options: Options, result: Result): Outcome {
  const { margin } = standingOf(withDefaults(options).players, result);
  if (margin === 0) return "drawn";
  return margin > 0 ? "won" : "lost";
}

/** Only a person's solitaire has the figure `turns`, so only that sets records. */
function describe(options: Options, view: View, result: Result): Summary {
  const { players } = withDefaults(options);
  const size = formatSize(view);
  const opponents = players.filter(levelOf).sort();
  const people = players.length - opponents.length;
  if (people !== 1) {
    const company = people === 0 ? "computers only" : count(players.length, "player");
    return { mode: `${size} ${company}`, figures: { pairs: Math.max(...result.scores) } };
  }
  const outcome = outcomeOf(options, result);
  if (opponents.length > 0) {
    const mode = `${size} against ${listed(opponents, "and")}`;
    return { mode, outcome, figures: standingOf(players, result) };
  }
  const figures = { turns: result.turns, expected: roundFigure(expectedTurns(pairsOn(view))) };
  return { mode: `${size} solitaire`, outcome, figures };
}

export const records: Records<Memory> = {
  summarise(options, { view }) {
    const result = resultOf(view);
    if (!result) return undefined;
    const details = {
      scores: formatScores(view.players),
      winners: result.winners.join(", "),
    };
    return { ...describe(options, view, result), details };
  },
  ranking: { figure: "turns", unit: "turns", better: "lower" },
  digest: rivalryDigest,
  renamed,
  describe: describeResult,
  modeLabel: (mode) =>
    mode.replace(/cpu:(\w+)/g, "the $1 computer").replace(/ (?=\d players$)/, ", "),
  share: shareResult,
  statistics: async (results) => (await import("./statistics.ts")).statistics(results),
};
