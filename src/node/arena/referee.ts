import type { Game } from "../../contract/game.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Match } from "../../engine/match.ts";
import { Seats } from "../../engine/seats.ts";
import { grouped } from "../../text/phrases.ts";
import { type Contestant, Forfeit } from "./contestant.ts";

const mostMoves = 20_000;

export interface Forfeited {
  /** The contestant's place in the list that was given. */
  readonly contestant: number;
  readonly cause: string;
}

/**
 * Plays a match until it is over or forfeited. One contestant has every seat that no computer has.
 * Several have a seat each, in order, and may each be shown the game under other names.
 */
export async function referee(
  game: Game,
  match: Match,
  contestants: readonly Contestant[],
  shown: readonly Match[] = [],
): Promise<Forfeited | undefined> {
  const seats = new Seats(match, game.bots);
  const players = contestants.map((each, seat) => each.join({ match, seats, shown: shown[seat] }));
  let contestant = 0;
  try {
    seats.playComputers();
    for (let made = 0; !match.over; made++) {
      if (players.length > 1) contestant = game.rules.toMove(match.state);
      if (made >= mostMoves) {
        throw new Forfeit(`it made ${grouped(mostMoves)} moves without ending the game`);
      }
      const moving = itemAt(players, contestant).move();
      // A built-in bot has moved already, and waiting for nothing would slow it down.
      if (moving) await moving;
      seats.playComputers();
    }
    return undefined;
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    return { contestant, cause: error.message };
  } finally {
    for (const player of players) player.leave?.();
  }
}
