/** How an outside bot has behaved so far. It is plain data, so that threads can hand it on. */
export interface Conduct {
  /** Whether it has ever answered. */
  answered: boolean;
  /** The games in a row that it forfeited without one answer. */
  unanswered: number;
  /** The games in a row that it forfeited by taking too long. */
  timedOut: number;
}

const mostUnanswered = 3;
const mostTimedOut = 10;

export function cleanConduct(): Conduct {
  return { answered: false, unanswered: 0, timedOut: 0 };
}

/** Why a bot is no longer started or waited for, if that is so. */
export function withdrawalOf({ unanswered, timedOut }: Conduct): string | undefined {
  if (unanswered >= mostUnanswered) return `gave no answer in ${mostUnanswered} games in a row`;
  if (timedOut >= mostTimedOut) return `took too long in ${mostTimedOut} games in a row`;
  return undefined;
}
