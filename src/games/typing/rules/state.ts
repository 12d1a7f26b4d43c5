import { itemAt } from "../../../engine/lists.ts";
import type { Phase, WordState } from "./machines.ts";
import type { Options } from "./options.ts";
import type { Word } from "./words.ts";

/** A key at the place where it was typed. */
interface Struck {
  /** Milliseconds since the round began. */
  readonly at: number;
  /** One character: " " for a space and "\n" for Enter. */
  readonly typed: string;
  readonly word: number;
  readonly position: number;
  readonly right: boolean;
}

// Keystrokes and input are chains with running totals, so that a key copies and counts nothing.

export interface Stroke extends Struck {
  readonly before: Stroke | undefined;
  /** Whether a deletion or a pause came between it and the one before. */
  readonly interrupted: boolean;
  readonly count: number;
  readonly rightCount: number;
}

/** A word as typed so far, without its separator. */
interface Spelt {
  readonly before: Spelt | undefined;
  readonly text: string;
}

/** A character that stands in the input. */
export interface Entry extends Struck {
  readonly before: Entry | undefined;
  /** Whether it is the separator that ended its word. */
  readonly ends: boolean;
  readonly spelt: Spelt;
  /** The wrong entries of its word so far. */
  readonly slips: number;
  readonly count: number;
  /** The characters of the wholly right words that have been ended. */
  readonly banked: number;
}

export interface Figures {
  readonly seconds: number;
  readonly wpm: number;
  readonly raw: number;
  readonly accuracy: number;
  readonly netAccuracy: number;
  readonly wordAccuracy: number;
  readonly consistency: number;
}

export interface State {
  readonly options: Options;
  /** What an endless text is drawn by: the same words come however they are typed. */
  readonly seed: string;
  readonly words: readonly Word[];
  readonly text: string;
  readonly phase: Phase;
  readonly wordState: WordState;
  readonly input: Entry | undefined;
  readonly strokes: Stroke | undefined;
  /** While a combining mark may still amend the last keystroke: the input as it was before it. */
  readonly amendable: { readonly input: Entry | undefined } | undefined;
  readonly interrupted: boolean;
  /** The time of the last move, and of the first character, by the moves' own clock. */
  readonly now: number;
  readonly startedAt: number | undefined;
  /** Milliseconds from the first character to the last key, deletions included. */
  readonly lastKey: number;
  readonly longestWait: number;
  readonly paused: boolean;
  readonly pasted: boolean;
  /** In line entry, the line. */
  readonly line: string | undefined;
  readonly result: Figures | undefined;
}

export interface Caret {
  readonly word: number;
  readonly position: number;
  /** The wrong characters that stand in the word. */
  readonly slips: number;
}

export function caretAfter(input: Entry | undefined): Caret {
  if (!input) return { word: 0, position: 0, slips: 0 };
  if (input.ends) return { word: input.word + 1, position: 0, slips: 0 };
  return { word: input.word, position: input.position + 1, slips: input.slips };
}

/** The character or separator at a position of a word. */
export function dueAt(word: Word, position: number): string | undefined {
  if (position === word.characters.length) return word.separator || undefined;
  return word.characters[position];
}

/** How many characters and separators of the text lie behind the caret. */
export function offsetAfter(input: Entry | undefined, words: readonly Word[]): number {
  const { word, position } = caretAfter(input);
  const { start, characters } = itemAt(words, word);
  return start + Math.min(position, characters.length);
}

/** A chain as a list, oldest first. */
export function unchain<Link extends { readonly before: Link | undefined }>(
  last: Link | undefined,
): Link[] {
  const links: Link[] = [];
  for (let link = last; link; link = link.before) links.push(link);
  return links.reverse();
}

/** What stands in each word reached, without separators. The word at the caret may be empty. */
export function typedWords(input: Entry | undefined): string[] {
  const words = unchain(input?.spelt).map(({ text }) => text);
  return !input || input.ends ? [...words, ""] : words;
}
