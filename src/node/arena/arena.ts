import type { Arena } from "../../contract/arena.ts";
import type { Game } from "../../contract/game.ts";
import type { Outcome } from "../../contract/records.ts";
import { Match } from "../../engine/match.ts";
import type { GameTypes } from "../../engine/rules.ts";
import type { Contestant } from "./contestant.ts";
import type { Fixture } from "./fixtures.ts";
import { referee } from "./referee.ts";

/** How one game went for the one contestant in it. */
export interface Played {
  readonly outcome: Outcome;
  /** Absent if the contestant was withdrawn, so that the game was never started. */
  readonly match?: Match;
  /** How the contestant forfeited, if it did. */
  readonly forfeit?: string | undefined;
}

export async function playAlone(
  game: Game,
  arena: Arena<GameTypes>,
  contestant: Contestant,
  { options, seed }: Fixture,
): Promise<Played> {
  if (contestant.withdrawn) return { outcome: "lost", forfeit: "it was withdrawn" };
  const match = new Match(game.rules, options, seed);
  const forfeit = (await referee(game, match, [contestant]))?.cause;
  const outcome = forfeit === undefined ? arena.outcome(options, match.result) : "lost";
  return { outcome, match, forfeit };
}
