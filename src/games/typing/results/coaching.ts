import type { OwnRecords } from "../../../contract/host.ts";
import { textOf } from "../coach/tally.ts";
import { weaknesses } from "../coach/weakness.ts";
import { averageBefore, readDigest, secondsOn } from "../records/digest.ts";
import { skillIn } from "../records/profile.ts";
import type { Options } from "../rules/options.ts";
import type { Typing } from "../rules/rules.ts";

/** What the results say beyond the round itself. */
export interface Coaching {
  /** The mode's rounds before this one. */
  readonly average?: { readonly wpm: number; readonly rounds: number } | undefined;
  /** The keys and pairs that a drill would lean on. */
  readonly weak: readonly string[];
  /** Today's typing, against a goal in minutes. */
  readonly today?: { readonly seconds: number; readonly goal: number } | undefined;
}

const mostWeakNamed = 3;
/** One long hesitation can make a key look weak, which is not worth a drill. */
const fewestSeen = 4;

export function coachingFor(
  records: OwnRecords<Typing>,
  { mode = "", lesson }: Options,
  wpm: number,
  goal: number,
): Coaching {
  const digest = readDigest(records.digest());
  // A drill would use keys that the course has not taught yet.
  const tallies = lesson ? [] : skillIn(records.learned()).tallies;
  const weak = weaknesses(tallies)
    .filter(({ seen }) => seen >= fewestSeen)
    .slice(0, mostWeakNamed)
    .map(textOf);
  const seconds = secondsOn(digest, records.today());
  return {
    average: averageBefore(digest, mode, wpm),
    weak,
    today: seconds > 0 && goal > 0 ? { seconds, goal } : undefined,
  };
}
