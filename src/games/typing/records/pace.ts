import { InputError } from "../../../engine/input-error.ts";
import { itemAt } from "../../../engine/lists.ts";
import { quoted } from "../../../text/phrases.ts";
import { longestRun, type Run } from "../rules/options.ts";
import { offsetAfter, type State, unchain } from "../rules/state.ts";

export const fastestRecord = 350;

export function parsePace(text = "off"): number | "best" | undefined {
  const word = text.trim().toLowerCase();
  if (word === "off") return undefined;
  if (word === "best") return word;
  const speed = Number(word);
  if (/^\d+(\.\d+)?$/.test(word) && speed >= 1 && speed <= fastestRecord) return speed;
  throw new InputError(
    `--pace is best, off, or words a minute from 1 to ${fastestRecord}, not ${quoted(text)}.`,
  );
}

export function steadyRun(wordsAMinute: number): Run {
  return { stride: 1, times: [12_000 / wordsAMinute] };
}

/** A finished round as a run to race, thinned so that a long one takes no more room. */
export function runOf({ input, words }: State): Run | undefined {
  const stride = Math.max(2, Math.ceil(offsetAfter(input, words) / longestRun));
  const times: number[] = [];
  for (const entry of unchain(input)) {
    const passed = Math.floor(offsetAfter(entry, words) / stride);
    while (times.length < passed) times.push(Math.max(1, entry.at));
  }
  return times.length > 0 ? { stride, times } : undefined;
}

/** When a run had passed some characters. Beyond its end it goes on at its mean speed. */
export function timeToPass({ stride, times }: Run, characters: number): number {
  const strides = characters / stride;
  const whole = Math.floor(strides);
  if (whole >= times.length) return (strides * itemAt(times, times.length - 1)) / times.length;
  const before = times[whole - 1] ?? 0;
  return before + (strides - whole) * (itemAt(times, whole) - before);
}

/** How many characters a run had passed at a time, up to `most`. */
export function passedAt(run: Run, time: number, most: number): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (timeToPass(run, middle) <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}
