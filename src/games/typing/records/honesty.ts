import { type Finished, isRanked } from "../../../contract/records.ts";
import { durationOf } from "../rules/score.ts";
import { type State, unchain } from "../rules/state.ts";
import { fastestRecord } from "./pace.ts";

export const idleSeconds = 5;

/** No hand strikes this many keys in this many milliseconds. */
const burst = { keys: 20, milliseconds: 20 };

/** A terminal that does not mark its pastes sends them as keys. An input method's are not ASCII. */
export function hasBurst({ strokes }: State): boolean {
  const plain = unchain(strokes).filter(({ typed }) => typed <= "~");
  return plain.some(
    ({ at }, index) => (plain[index + burst.keys - 1]?.at ?? Infinity) - at <= burst.milliseconds,
  );
}

/** Why a round that is over sets no record, to follow "No record: ". */
export function whyUnranked(state: State): string | undefined {
  const { options, phase, result, lastKey, longestWait } = state;
  const duration = options.line ? state.now : durationOf(state);
  const wait = options.line ? 0 : Math.max(longestWait, duration - lastKey);
  if (state.pasted) return "text was pasted";
  if (state.paused) return "the round was paused";
  if (phase === "failed") return "a wrong key ended the round";
  if (duration < 1000) return "the round took under a second";
  if ((result?.raw ?? 0) > fastestRecord) return `over ${fastestRecord} words a minute`;
  if (hasBurst(state)) return "text was pasted";
  if (options.time !== undefined && phase === "finished") return "the text ended before the time";
  // A learner may hunt for a key for as long as it takes.
  if (wait > idleSeconds * 1000 && !options.lesson)
    return `left idle for over ${idleSeconds} seconds`;
  if (options.practice) return "practice of missed words";
  return result?.wpm === 0 ? "no word was right" : undefined;
}

export const lessonNotPassed = "the lesson was not passed";

/** Whether a result counts in averages and charts. A failed lesson sets no record, but its speed is true. */
export function isMeasured(result: Finished): boolean {
  return isRanked(result) || result.unranked === lessonNotPassed;
}
