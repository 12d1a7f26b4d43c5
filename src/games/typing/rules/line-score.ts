import { roundFigure } from "../../../engine/numbers.ts";
import { types } from "./characters.ts";
import { percentage, wordsAMinute } from "./score.ts";
import type { Figures, State } from "./state.ts";
import { charactersOf, cleanText, splitWords } from "./words.ts";

type Characters = readonly string[];

/** How far apart two words may stand and still be paired, which keeps a long line quick. */
const reach = 100;

/** The share of positions that agree, a difference in length counting as wrong. */
function likeness(typed: Characters, expected: Characters, lazy: boolean | undefined): number {
  const shared = typed.slice(0, expected.length);
  const right = shared.filter((key, index) => types(key, expected[index], lazy)).length;
  return right / Math.max(typed.length, expected.length);
}

interface Alignment {
  /** Pairs of words, and words left over on either side. */
  readonly slots: number;
  /** What they fall short by, in words. */
  readonly cost: number;
  /** The characters of the wholly right words, each with a separator. */
  readonly right: number;
}

function extended(from: Alignment | undefined, cost: number, right = 0): Alignment | undefined {
  return from && { slots: from.slots + 1, cost: from.cost + cost, right: from.right + right };
}

function cheaper(one: Alignment | undefined, other: Alignment | undefined): Alignment | undefined {
  return !one || (other && other.cost < one.cost - 1e-9) ? other : one;
}

/** The edit distance over words, in which replacing a word costs as much as the two differ. */
function align(typed: Characters[], expected: Characters[], lazy: boolean | undefined): Alignment {
  const rows = Math.min(expected.length, typed.length + reach);
  const columns = Math.min(typed.length, expected.length + reach);
  let above = new Map<number, Alignment>();
  for (let row = 0; row <= rows; row++) {
    const cells = new Map<number, Alignment>();
    const word = expected[row - 1];
    const lastColumn = Math.min(columns, row + reach);
    for (let column = Math.max(0, row - reach); column <= lastColumn; column++) {
      const entered = typed[column - 1];
      const share = word && entered ? likeness(entered, word, lazy) : 0;
      const right = word && share === 1 ? word.length + 1 : 0;
      const paired = extended(above.get(column - 1), 1 - share, right);
      const skipped = extended(cheaper(above.get(column), cells.get(column - 1)), 1);
      cells.set(column, cheaper(paired, skipped) ?? { slots: 0, cost: 0, right: 0 });
    }
    above = cells;
  }
  const { slots = 0, cost = 0, right = 0 } = above.get(columns) ?? {};
  const beyond = expected.length - rows + typed.length - columns;
  return { slots: slots + beyond, cost: cost + beyond, right };
}

/** The figures of line entry. One line has no per-second speeds, so its consistency is 0. */
export function scoreLine(state: State, line: string, milliseconds: number): Figures {
  const { lazy } = state.options;
  const typed = charactersOf(cleanText(line).replace(/\s/g, " "));
  const share = likeness(typed, charactersOf(state.text.replaceAll("\n", " ")), lazy);
  const typedWords = splitWords(line).map(({ characters }) => characters);
  const words = state.words.map(({ characters }) => characters);
  const { slots, cost, right } = align(typedWords, words, lazy);
  // The last word typed has no separator after it.
  const endsRight = likeness(typedWords.at(-1) ?? [], words.at(-1) ?? [], lazy) === 1;
  const rightCharacters = Math.min(typed.length, right - (endsRight ? 1 : 0));
  return {
    seconds: roundFigure(milliseconds / 1000),
    wpm: roundFigure(wordsAMinute(Math.max(0, rightCharacters), milliseconds)),
    raw: roundFigure(wordsAMinute(typed.length, milliseconds)),
    accuracy: percentage(share),
    netAccuracy: percentage(2 * share - 1),
    wordAccuracy: percentage(1 - cost / slots),
    consistency: 0,
  };
}
