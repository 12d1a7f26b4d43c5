import type { Match } from "../engine/match.ts";
import { waitForIdle } from "./limits.ts";
import type { Member } from "./member.ts";
import { TimeCheck } from "./time-check.ts";

/** One player's part in a round. Times are by `Clock.now`. */
export class Seat {
  readonly member: Member;
  readonly match: Match;
  /** Which of the match's seats it is. */
  readonly index: number;
  readonly resultId: string;
  readonly times = new TimeCheck();
  /** How many moves have arrived, refused ones too. */
  received = 0;
  /** When its last move was taken, or else when it was first waited for. */
  activeAt = 0;
  /** Whether a computer plays its turns, until its player is heard from again. */
  isStoodIn = false;
  /** Whether its player has been given the finished match. */
  isSettled = false;

  constructor(member: Member, match: Match, index: number, resultId: string) {
    this.member = member;
    this.match = match;
    this.index = index;
    this.resultId = resultId;
  }

  get isToMove(): boolean {
    const { match } = this;
    return !match.over && match.rules.toMove(match.state) === this.index;
  }

  /** Why its result counts for nothing, where the game itself cannot know. */
  get fault(): string | undefined {
    return this.times.isContradicted ? "the host's clock contradicts the times" : undefined;
  }

  /** Whether the others should wait no longer. They have had nothing else to wait for `since` then. */
  hasGone(now: number, since: number, patience: number): boolean {
    const { presence, heardAt } = this.member;
    if (this.isStoodIn || presence === "left" || now - this.activeAt > waitForIdle) return true;
    return presence === "away" && now - Math.max(heardAt, since) > patience;
  }
}
