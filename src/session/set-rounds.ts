import type { SetupContext } from "../contract/setup.ts";
import type { Match } from "../engine/match.ts";
import type { Seats } from "../engine/seats.ts";
import type { Standing } from "./records/standing.ts";

export type FaceName = SetupContext<unknown>["face"];

/** A round that a teacher has set. It is kept with its task, and has no save. */
export interface SetRound {
  readonly match: Match;
  /** Its computers, as the moves so far have left them. */
  readonly seats: Seats;
  keep(): void;
  /** What the result does for the task, once there is one. */
  standing(): Standing | undefined;
}

/** Deals a session's rounds in place of the game's own dealer. The player can change no option. */
export interface SetRounds {
  deal(face: FaceName): Promise<SetRound>;
  /** Whether the round that was dealt last has left nothing more to do. */
  readonly isComplete: boolean;
}
