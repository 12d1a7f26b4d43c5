import type { Arena } from "../../contract/arena.ts";
import type { Game } from "../../contract/game.ts";
import type { Dealer } from "../../contract/setup.ts";
import { Match } from "../../engine/match.ts";
import { seededRandom } from "../../engine/random.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { Seats } from "../../engine/seats.ts";
import { type Contestant, Forfeit } from "./contestant.ts";
import type { Tally } from "./tally.ts";

const columns = { won: "wins", drawn: "draws", lost: "losses" } as const;

export interface Contest {
  readonly game: Game;
  readonly arena: Arena<GameTypes>;
  readonly dealer: Dealer<unknown>;
  readonly contestant: Contestant;
  readonly seed: string;
  /** How many games to deal, or the very games to play. */
  readonly games: number | readonly unknown[];
  played(tally: Tally, total: number): void;
  forfeited(tally: Tally, cause: string, seed: string): void;
}

export async function runArena(contest: Contest): Promise<Tally> {
  const { game, arena, dealer, contestant, games } = contest;
  const tally: Tally = { games: 0, wins: 0, draws: 0, losses: 0, forfeits: 0 };
  const total = typeof games === "number" ? games : games.length;
  for (let index = 0; index < total; index++) {
    const seed = `${contest.seed}/${index + 1}`;
    const round = { index, random: seededRandom(seed, "deal"), seeded: true, profile: undefined };
    const options = typeof games === "number" ? await dealer.deal(round) : games[index];
    const match = new Match(game.rules, options, seed);
    tally.games += 1;
    try {
      await contestant.play(match, new Seats(match, game.bots));
      tally[columns[arena.outcome(options, match.result)]] += 1;
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      tally.losses += 1;
      tally.forfeits += 1;
      contest.forfeited(tally, error.message, seed);
    }
    contest.played(tally, total);
  }
  return tally;
}
