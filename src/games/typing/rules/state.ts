import { itemAt } from "../../../engine/lists.ts";
import type { Phase, WordState } from "./machines.ts";
import type { Options } from "./options.ts";
import type { Word } from "./words.ts";

/** A character at the place where it was typed. */
export interface Struck {
  /** Milliseconds since the round began. */
  readonly at: number;
  /** One character, or two that spell one: " " for a space and "\n" for Enter. */
  readonly typed: string;
  readonly word: number;
  readonly position: number;
  readonly right: boolean;
  /** Whether it is not right, but on the way there: `o` where `ô` is due. */
  readonly unfinished: boolean;
}

// Keystrokes and input are chains with running totals, so that a key copies and counts nothing.

export interface Stroke extends Struck {
  readonly before: Stroke | undefined;
  /** The keystrokes and the input as they were one key earlier, to which a rewrite goes back. */
  readonly previous: Stroke | undefined;
  readonly inputBefore: Entry | undefined;
  /** Whether a deletion or a pause came between it and the one before. */
  readonly interrupted: boolean;
  /** What it adds to the speed of its second. */
  readonly keys: number;
  /** The code points struck so far. An unfinished character is right until another follows it. */
  readonly count: number;
  readonly rightCount: number;
}

/** A character that stands in the input. Where the caret passed by itself, `typed` is "". */
export interface Entry extends Struck {
  readonly before: Entry | undefined;
  /** The input without this entry's last key. */
  readonly undone: Entry | undefined;
  /** The entry that ended the word before. */
  readonly wordBefore: Entry | undefined;
  /** Whether it is the separator that ended its word. */
  readonly ends: boolean;
  /** Its word as typed so far, without the separator. */
  readonly spelt: string;
  /** The wrong entries of its word so far. */
  readonly slips: number;
  /** The entries so far, and what they amount to in a speed. */
  readonly count: number;
  readonly keys: number;
  /** The keys of the wholly right words that have been ended. */
  readonly banked: number;
}

/** The round without the keys that were just deleted, for an input method to type over. */
export interface Rewrite extends Pick<State, "input" | "strokes" | "interrupted"> {
  /** The time of the last deletion. */
  readonly at: number;
  /** Whether all that was deleted is finished ASCII. */
  readonly ascii: boolean;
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
  /** Whether a combining mark would still be part of the last keystroke. */
  readonly amendable: boolean;
  readonly rewrite: Rewrite | undefined;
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
  const words = !input || input.ends ? [""] : [];
  for (let entry = input; entry; entry = entry.wordBefore) words.push(entry.spelt);
  return words.reverse();
}
