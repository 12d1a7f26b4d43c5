import { clamp, mean } from "../../../engine/numbers.ts";
import type { Keystroke } from "../rules/attempt.ts";

/** How a key, or the second key of a pair, has been typed. Counts fade, so they are fractions. */
export interface Tally {
  readonly key: string;
  /** The key before, if this is a pair's tally. */
  readonly after?: string | undefined;
  readonly seen: number;
  readonly missed: number;
  /** How many right keystrokes could be timed. */
  readonly timed: number;
  /** The sum of the logarithms of their milliseconds, which one hesitation hardly moves. */
  readonly logTime: number;
}

const shortestInterval = 15;
/** A longer wait is a break, and says nothing of the key. */
const longestInterval = 3000;
/** In UTF-16 units. A longer character is a pile of marks, and would only swell the profile. */
export const longestKey = 16;
const fewestWordStarts = 5;

export function textOf({ after = "", key }: Tally): string {
  return after + key;
}

export function isLetter(key: string): boolean {
  // A pattern of Unicode classes is slow to build, so ASCII does without.
  return key <= "~" ? /^[a-z]/i.test(key) : /^\p{L}/u.test(key);
}

export function isPair(tally: Tally): boolean {
  return tally.after !== undefined;
}

/** Whether it is worth naming: a key that shows, or a pair of letters. */
export function isNameable({ after, key }: Tally): boolean {
  return after === undefined ? key.trim() !== "" : isLetter(after) && isLetter(key);
}

/** The typical time for a keystroke. Only for a tally that has been timed. */
export function milliseconds({ logTime, timed }: Tally): number {
  return Math.exp(logTime / timed);
}

export function wordsAMinute(tally: Tally): number {
  return tally.timed > 0 ? 60_000 / 5 / milliseconds(tally) : 0;
}

export function errorRate({ missed, seen }: Tally): number {
  return seen > 0 ? missed / seen : 0;
}

function add(one: Tally, other: Tally): Tally {
  return {
    ...one,
    seen: one.seen + other.seen,
    missed: one.missed + other.missed,
    timed: one.timed + other.timed,
    logTime: one.logTime + other.logTime,
  };
}

/** All the keys as one. */
export function overall(tallies: readonly Tally[]): Tally {
  const nothing = { key: "", seen: 0, missed: 0, timed: 0, logTime: 0 };
  return tallies.filter((tally) => !isPair(tally)).reduce(add, nothing);
}

/** One tally for each key and for each pair. */
export function merged(tallies: readonly Tally[]): Tally[] {
  const byName = new Map<string, Tally>();
  for (const tally of tallies) {
    const name = `${tally.after ?? ""}\0${tally.key}`;
    const before = byName.get(name);
    byName.set(name, before ? add(before, tally) : tally);
  }
  return [...byName.values()];
}

function logTimeOf({ right, interval }: Keystroke): number | undefined {
  if (!right || interval === undefined || interval > longestInterval) return undefined;
  return Math.log(Math.max(interval, shortestInterval));
}

function startsWord({ previous }: Keystroke): boolean {
  return previous?.trim() === "";
}

/** The time spent reading the next word, which would make the keys that begin words look slow. */
function readingTime(keystrokes: readonly Keystroke[]): number {
  const logTimes = (some: readonly Keystroke[]) => some.flatMap((one) => logTimeOf(one) ?? []);
  const starts = logTimes(keystrokes.filter(startsWord));
  const others = logTimes(keystrokes.filter((keystroke) => !startsWord(keystroke)));
  if (starts.length < fewestWordStarts) return 0;
  return clamp(mean(starts) - mean(others), 0, Math.LN2);
}

/** A round's keys and pairs. */
export function tallyKeystrokes(keystrokes: readonly Keystroke[]): Tally[] {
  // One dropped letter puts the rest of its word wrong, which is no fault of those keys.
  const fair = keystrokes.filter((_, index) => keystrokes[index - 1]?.right !== false);
  const reading = readingTime(fair);
  const tallies = fair.flatMap((keystroke): Tally[] => {
    const { expected: key, previous: after, right } = keystroke;
    if (!key || key.length > longestKey) return [];
    const logTime = logTimeOf(keystroke);
    const tally = {
      key,
      seen: 1,
      missed: right ? 0 : 1,
      timed: logTime === undefined ? 0 : 1,
      logTime: logTime === undefined ? 0 : logTime - (startsWord(keystroke) ? reading : 0),
    };
    const pair = { ...tally, after };
    return after && after.length <= longestKey && isNameable(pair) ? [tally, pair] : [tally];
  });
  return merged(tallies);
}
