import { itemAt } from "../../../engine/lists.ts";
import { mean, roundFigure, sum } from "../../../engine/numbers.ts";
import { judged } from "./entries.ts";
import { caretAfter, type Entry, type Figures, type State, unchain } from "./state.ts";

const shortestLastPart = 500;
const mostSecondsCharted = 86_400;

export function wordsAMinute(characters: number, milliseconds: number): number {
  return (characters * 12_000) / milliseconds;
}

/** The keys of wholly right words, with a right beginning of the word at the caret. */
export function rightCharacters(input: Entry | undefined): number {
  const last = judged(input);
  if (!last) return 0;
  const beginning = last.ends || last.slips > 0 ? 0 : last.keys - (last.wordBefore?.keys ?? 0);
  return last.banked + beginning;
}

/** The milliseconds of a round that is over. */
export function durationOf({ phase, options, lastKey }: State): number {
  return phase === "expired" ? (options.time ?? 0) * 1000 : lastKey;
}

interface Second {
  readonly speed: number;
  readonly errors: number;
}

interface BusySecond {
  readonly index: number;
  keys: number;
  errors: number;
}

/** How many seconds count, and those of them that had keystrokes: a log may span any time. */
function busySeconds(state: State): { count: number; busy: BusySecond[] } {
  const duration = durationOf(state);
  const count = Math.floor(duration / 1000) + (duration % 1000 >= shortestLastPart ? 1 : 0);
  const busy: BusySecond[] = [];
  let second: BusySecond | undefined;
  for (const { at, right, keys } of unchain(state.strokes)) {
    const index = Math.max(0, Math.ceil(at / 1000) - 1);
    if (index >= count) continue;
    if (second?.index !== index) {
      second = { index, keys: 0, errors: 0 };
      busy.push(second);
    }
    second.keys += keys;
    if (!right) second.errors += 1;
  }
  return { count, busy };
}

function speedIn({ index, keys }: BusySecond, state: State): number {
  return Math.round(wordsAMinute(keys, Math.min(1000, durationOf(state) - index * 1000)));
}

/** Each second of a round that is over, up to a day of them. */
export function secondsOf(state: State): Second[] {
  const { count, busy } = busySeconds(state);
  const length = Math.min(count, mostSecondsCharted);
  const seconds = Array.from({ length }, () => ({ speed: 0, errors: 0 }));
  for (const second of busy.filter(({ index }) => index < length)) {
    seconds[second.index] = { speed: speedIn(second, state), errors: second.errors };
  }
  return seconds;
}

function consistencyOf(state: State): number {
  const { count, busy } = busySeconds(state);
  const speeds = busy.map((second) => speedIn(second, state));
  const average = sum(speeds) / count;
  const idleSquares = (count - speeds.length) * average ** 2;
  const squares = sum(speeds.map((speed) => (speed - average) ** 2)) + idleSquares;
  const spread = Math.sqrt(squares / count) / average;
  return 1 - Math.tanh(spread + spread ** 3 / 3 + spread ** 5 / 5);
}

function entriesByWord(input: Entry | undefined): Entry[][] {
  const words: Entry[][] = [[]];
  for (const entry of unchain(input)) {
    if (entry.ends) words.push([]);
    else words.at(-1)?.push(entry);
  }
  return words;
}

function wordAccuracyOf({ input, words, phase }: State): number {
  const reached = entriesByWord(phase === "expired" ? judged(input) : input);
  const shares: number[] = [];
  for (const [index, entries] of reached.entries()) {
    let typed = 0;
    let right = 0;
    for (const entry of entries) {
      if (entry.typed === "") continue;
      typed += 1;
      if (entry.right) right += 1;
    }
    if (typed === 0) continue;
    const passedOver = entries.length - typed;
    const cutOff = phase === "expired" && index === reached.length - 1;
    const length = cutOff ? 0 : itemAt(words, index).characters.length - passedOver;
    shares.push(right / Math.max(typed, length));
  }
  return mean(shares);
}

export function percentage(share: number): number {
  return roundFigure(share * 100);
}

/** The figures of a round that is over. */
export function score(state: State): Figures {
  const { input, strokes, words, phase } = state;
  const duration = durationOf(state);
  const { count = 0, rightCount = 0 } = strokes ?? {};
  const caret = caretAfter(input);
  const beginningCounts =
    phase === "expired" ||
    (caret.word === words.length - 1 && caret.position === words.at(-1)?.characters.length);
  const right = beginningCounts ? rightCharacters(input) : (input?.banked ?? 0);
  return {
    seconds: roundFigure(duration / 1000),
    wpm: roundFigure(wordsAMinute(right, duration)),
    raw: roundFigure(wordsAMinute(input?.keys ?? 0, duration)),
    accuracy: percentage(rightCount / count),
    netAccuracy: percentage((2 * rightCount - count) / count),
    wordAccuracy: percentage(wordAccuracyOf(state)),
    consistency: percentage(consistencyOf(state)),
  };
}
