import type { Match } from "../../engine/match.ts";
import type { Seats } from "../../engine/seats.ts";

/** The contestant has lost this game by breaking the protocol. The message says how. */
export class Forfeit extends Error {}

/** A forfeit for taking too long. */
export class Timeout extends Forfeit {}

/** A contestant's place in one game. */
export interface Seat {
  readonly match: Match;
  readonly seats: Seats;
  /** The game as this contestant sees it, where its players have other names than in `match`. */
  readonly shown?: Match | undefined;
}

/** A contestant for the length of one game. */
export interface Player {
  /** Makes one move in the match, or throws a Forfeit. */
  move(): void | Promise<void>;
  /** The game has ended, by a result or by anyone's forfeit. */
  leave?(): void;
}

export interface Contestant {
  join(seat: Seat): Player;
  /** Whether it has failed so often that it forfeits every game without being asked. */
  readonly withdrawn?: boolean;
  close?(): Promise<void>;
}

export function builtInContestant(name: string): Contestant {
  return {
    join: ({ seats }) => ({
      move() {
        seats.playBot(name);
      },
    }),
  };
}
