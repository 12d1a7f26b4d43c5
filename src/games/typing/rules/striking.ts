// Judging one character and putting it in the input.
import { itemAt } from "../../../engine/lists.ts";
import { isOnTheWay, isOptional, types } from "./characters.ts";
import {
  type Edit,
  entered,
  isSeparator,
  judged,
  mostExtra,
  passed,
  pastSymbols,
} from "./entries.ts";
import { codePointCount, keyCount } from "./key-count.ts";
import { caretAfter, dueAt, type Entry, type State, type Stroke, type Struck } from "./state.ts";
import type { Word } from "./words.ts";

export interface Strike {
  readonly typed: string;
  readonly at: number;
  /** The entry that `typed` replaces, when a key has added a mark or a second letter to it. */
  readonly amends?: Entry;
}

/** Whether a separator is right for the last of the symbols that follow a word, as in `a →⏎`. */
function followsSymbols(words: readonly Word[], index: number, typed: string): boolean {
  for (let next = index + 1; words[next]?.characters.every(isOptional); next++) {
    if (itemAt(words, next).separator === typed) return true;
  }
  return false;
}

function judge({ words, options }: State, input: Entry | undefined, key: Strike): Struck {
  const { typed, at } = key;
  const { word: index, position } = caretAfter(input);
  const word = itemAt(words, index);
  const { characters } = word;
  const right =
    types(typed, dueAt(word, position), options) ||
    (isSeparator(typed) && position === characters.length && followsSymbols(words, index, typed));
  const unfinished =
    !right && isOnTheWay(typed, [characters[position], characters[position + 1]], options);
  return { at, typed, word: index, position, right, unfinished };
}

/** The code points from the first on which what was typed differs from what was due. */
function wrongPoints(typed: string, due = ""): number {
  const [points, duePoints] = [[...typed], [...due]];
  const first = points.findIndex((point, index) => point !== duePoints[index]);
  return first === -1 ? 1 : points.length - first;
}

function strokeFor({ words }: State, onto: Edit, struck: Struck, amends?: Entry): Stroke {
  const { typed, word, position, right, unfinished } = struck;
  // A character that is built key by key is one keystroke, unless a deletion came between.
  const replaced = amends && onto.amendable ? onto.strokes : undefined;
  const before = replaced ? replaced.before : onto.strokes;
  const counted = before?.count ?? 0;
  const added = codePointCount(typed) - codePointCount(amends?.typed ?? "");
  const points = Math.max(1, added + (replaced ? replaced.count - counted : 0));
  const wrong = right || unfinished ? 0 : wrongPoints(typed, dueAt(itemAt(words, word), position));
  const neverFinished = before?.unfinished ? 1 : 0;
  return {
    before,
    previous: onto.strokes,
    inputBefore: onto.input,
    at: replaced?.at ?? struck.at,
    typed,
    word,
    position,
    right,
    unfinished,
    interrupted: replaced?.interrupted ?? onto.interrupted,
    keys: keyCount(typed) - (amends ? keyCount(amends.typed) : 0) + (replaced?.keys ?? 0),
    count: counted + points,
    rightCount: (before?.rightCount ?? 0) - neverFinished + Math.max(0, points - wrong),
  };
}

/** Whether the caret stands at the end of the text, after a last word that is right. */
export function isAtEnd(input: Entry | undefined, words: readonly Word[]): boolean {
  const { word, position, slips } = caretAfter(input);
  const isLast = word === words.length - 1;
  return isLast && slips === 0 && position === itemAt(words, word).characters.length;
}

/** An emoji can be picked from a list, so one at the end of a text waits for itself or for Space. */
function isEmoji(symbol: string): boolean {
  return /\p{Emoji_Presentation}|\ufe0f/u.test(symbol);
}

/** Moves the caret on where no key is needed: out of a word with no separator, or to the end. */
function movedOn(input: Entry, words: readonly Word[]): Entry {
  const { word, position, slips } = caretAfter(input);
  const { characters, separator } = itemAt(words, word);
  const leaves = position === characters.length && word < words.length - 1;
  const next = leaves ? itemAt(words, word + 1).characters[0] : characters[position];
  if (slips === 0 && isOptional(next)) {
    const from = leaves ? passed(input, words, input.at) : input;
    const beyond = pastSymbols(from, words, input.at, isEmoji);
    if (beyond && isAtEnd(beyond, words)) return beyond;
  }
  return leaves && separator === "" ? passed(input, words, input.at) : input;
}

/** Where a key lands: in place of what it amends, or else past any symbols that it does not type. */
function landing({ words, options }: State, { input }: Edit, key: Strike): Entry | undefined {
  if (key.amends) return key.amends.before;
  const from = options.stopOnError ? judged(input) : input;
  const { word, position } = caretAfter(from);
  if (!isOptional(itemAt(words, word).characters[position])) return from;
  return pastSymbols(from, words, key.at, (symbol) => symbol.startsWith(key.typed));
}

export function strike(state: State, onto: Edit, key: Strike): Edit | undefined {
  const { words, options } = state;
  const ends = isSeparator(key.typed);
  const input = landing(state, onto, key);
  if (ends && onto.strokes && isAtEnd(input, words)) {
    const { strokes, interrupted } = onto;
    return { input, strokes, interrupted, amendable: false, rewrite: undefined };
  }
  const struck = judge(state, input, key);
  const isLast = struck.word === words.length - 1;
  const isEmpty = !input || input.ends || input.spelt === "";
  const isFull = struck.position >= itemAt(words, struck.word).characters.length + mostExtra;
  if (ends ? isEmpty : isFull) return undefined;

  const strokes = strokeFor(state, onto, struck, key.amends);
  const kept = struck.right || struck.unfinished || !(options.stopOnError || (ends && isLast));
  const undone = options.stopOnError && !key.amends ? judged(onto.input) : onto.input;
  const entry = kept && entered(input, struck, { keys: keyCount(key.typed), ends, undone });
  const after = entry ? movedOn(entry, words) : undone;
  return { input: after, strokes, amendable: kept, interrupted: false, rewrite: undefined };
}
