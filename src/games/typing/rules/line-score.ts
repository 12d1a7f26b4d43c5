import { roundFigure } from "../../../engine/numbers.ts";
import { isOptional, spells, types } from "./characters.ts";
import { keyCount } from "./key-count.ts";
import type { Options } from "./options.ts";
import { percentage, wordsAMinute } from "./score.ts";
import type { Figures, State } from "./state.ts";
import { charactersOf, cleanText, splitWords, type Word } from "./words.ts";

type Characters = readonly string[];

/** A word of the text or of the line. */
interface Piece {
  readonly characters: Characters;
  /** What it adds to a speed, with its separator. */
  readonly keys: number;
}

/** How far apart two words may stand and still be paired, which keeps a long line quick. */
const reach = 100;

/** The share of positions that agree, a difference in length counting as wrong. */
function likeness(typed: Characters, expected: Characters, options: Options): number {
  let [right, position] = [0, 0];
  for (let index = 0; index < typed.length; index++, position++) {
    const [key = "", second] = [typed[index], typed[index + 1]];
    const due = expected[position];
    const takesTwo = second && spells(key, second, [due, expected[position + 1]], options);
    if (takesTwo) index++;
    if (takesTwo || types(key, due, options)) right++;
  }
  return right / Math.max(position, expected.length);
}

function keysIn(characters: Characters, { rulesVersion }: Options): number {
  return rulesVersion === 1 ? characters.length : keyCount(characters.join(""));
}

/** Symbols that need not be typed are left out of both the text and the line. */
function piecesOf(words: readonly Word[], options: Options, keepsSymbols: boolean): Piece[] {
  return words.flatMap((word) => {
    const characters = word.characters.filter((each) => keepsSymbols || !isOptional(each));
    const separator = word === words.at(-1) ? 1 : word.separator.length;
    const keys = keysIn(characters, options) + separator;
    return characters.length > 0 ? { characters, keys } : [];
  });
}

function withoutSymbols(characters: Characters): Characters {
  const rest = characters.filter((character) => !isOptional(character)).join("");
  return charactersOf(rest.trim().replace(/ +/g, " "));
}

interface Alignment {
  /** Pairs of words, and words left over on either side. */
  readonly slots: number;
  /** What they fall short by, in words. */
  readonly cost: number;
  /** The keys of the wholly right words. */
  readonly right: number;
}

function extended(from: Alignment | undefined, cost: number, right = 0): Alignment | undefined {
  return from && { slots: from.slots + 1, cost: from.cost + cost, right: from.right + right };
}

function cheaper(one: Alignment | undefined, other: Alignment | undefined): Alignment | undefined {
  return !one || (other && other.cost < one.cost - 1e-9) ? other : one;
}

/** The edit distance over words, in which replacing a word costs as much as the two differ. */
function align(typed: Piece[], expected: Piece[], options: Options): Alignment {
  const rows = Math.min(expected.length, typed.length + reach);
  const columns = Math.min(typed.length, expected.length + reach);
  let above = new Map<number, Alignment>();
  for (let row = 0; row <= rows; row++) {
    const cells = new Map<number, Alignment>();
    const word = expected[row - 1];
    const lastColumn = Math.min(columns, row + reach);
    for (let column = Math.max(0, row - reach); column <= lastColumn; column++) {
      const entered = typed[column - 1];
      const share = word && entered ? likeness(entered.characters, word.characters, options) : 0;
      const right = entered && share === 1 ? entered.keys : 0;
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
  const { options, words, text } = state;
  const typed = charactersOf(cleanText(line).replace(/\s/g, " "));
  const due = charactersOf(text.replaceAll("\n", " "));
  const keepsSymbols =
    options.rulesVersion === 1 || !due.some(isOptional) || withoutSymbols(due).length === 0;
  const share = keepsSymbols
    ? likeness(typed, due, options)
    : likeness(withoutSymbols(typed), withoutSymbols(due), options);
  const typedWords = splitWords(line, { rulesVersion: options.rulesVersion });
  const entered = piecesOf(typedWords, options, keepsSymbols);
  const expected = piecesOf(words, options, keepsSymbols);
  const { slots, cost, right } = align(entered, expected, options);
  // The last word typed has no separator after it.
  const [last, lastDue] = [entered.at(-1)?.characters ?? [], expected.at(-1)?.characters ?? []];
  const keys = keysIn(typed, options);
  const rightCharacters = Math.min(keys, right - (likeness(last, lastDue, options) === 1 ? 1 : 0));
  return {
    seconds: roundFigure(milliseconds / 1000),
    wpm: roundFigure(wordsAMinute(Math.max(0, rightCharacters), milliseconds)),
    raw: roundFigure(wordsAMinute(keys, milliseconds)),
    accuracy: percentage(share),
    netAccuracy: percentage(2 * share - 1),
    wordAccuracy: percentage(1 - cost / slots),
    consistency: 0,
  };
}
