import type { Match } from "../../engine/match.ts";
import type { Seats } from "../../engine/seats.ts";

/** The contestant has lost this game by breaking the protocol. The message says how. */
export class Forfeit extends Error {}

export interface Contestant {
  /** Plays a match to its end, or throws a Forfeit. */
  play(match: Match, seats: Seats): void | Promise<void>;
  close?(): Promise<void>;
}

const mostMoves = 20_000;

export function checkMoveCount(made: number): void {
  if (made >= mostMoves) throw new Forfeit("it made 20,000 moves without ending the game");
}

export function builtInContestant(name: string): Contestant {
  return {
    play(match, seats) {
      seats.playComputers();
      for (let made = 0; !match.over; made++) {
        checkMoveCount(made);
        seats.playBot(name);
        seats.playComputers();
      }
    },
  };
}
