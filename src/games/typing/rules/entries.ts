// Adding to the input and to the keystrokes, with their running totals.
import { itemAt } from "../../../engine/lists.ts";
import { isOptional } from "./characters.ts";
import { caretAfter, type Entry, type State, type Struck } from "./state.ts";
import type { Word } from "./words.ts";

/** The part of a state that a key changes. */
export type Edit = Pick<State, "input" | "strokes" | "amendable" | "interrupted" | "rewrite">;

/** How many characters may be typed beyond the end of a word. */
export const mostExtra = 20;

export function isSeparator(typed: string): boolean {
  return typed === " " || typed === "\n";
}

interface Addition {
  /** What the character adds to a speed. */
  readonly keys: number;
  readonly ends: boolean;
  readonly undone: Entry | undefined;
}

export function entered(before: Entry | undefined, struck: Struck, addition: Addition): Entry {
  const { at, typed, word, position, right, unfinished } = struck;
  const { ends, undone } = addition;
  const opensWord = !before || before.ends;
  const wordBefore = opensWord ? before : before.wordBefore;
  const slips = (opensWord ? 0 : before.slips) + (right ? 0 : 1);
  const keys = (before?.keys ?? 0) + addition.keys;
  const earned = ends && slips === 0 ? keys - (wordBefore?.keys ?? 0) : 0;
  return {
    before,
    undone,
    wordBefore,
    at,
    typed,
    word,
    position,
    right,
    unfinished,
    ends,
    spelt: (opensWord ? "" : before.spelt) + (ends ? "" : typed),
    slips,
    count: (before?.count ?? 0) + 1,
    keys,
    banked: (before?.banked ?? 0) + earned,
  };
}

/** The input with the caret moved past one character or separator that is not typed. */
export function passed(input: Entry | undefined, words: readonly Word[], at: number): Entry {
  const { word, position } = caretAfter(input);
  const ends = position >= itemAt(words, word).characters.length;
  const struck = { at, typed: "", word, position, right: true, unfinished: false };
  return entered(input, struck, { keys: 0, ends, undone: input });
}

/** The latest entry that a key made. */
export function lastTyped(input: Entry | undefined): Entry | undefined {
  let entry = input;
  while (entry?.typed === "") entry = entry.before;
  return entry;
}

/** The input without a last character that may yet turn out right. */
export function judged(input: Entry | undefined): Entry | undefined {
  const last = lastTyped(input);
  return last?.unfinished ? last.before : input;
}

/** The input with the caret moved past symbols that need not be typed, and past words of them. */
export function pastSymbols(
  input: Entry | undefined,
  words: readonly Word[],
  at: number,
  stopsAt?: (symbol: string) => boolean,
): Entry | undefined {
  let moved = input;
  for (;;) {
    const { word, position } = caretAfter(moved);
    const { characters, separator } = itemAt(words, word);
    const due = characters[position];
    const needsNoSeparator = separator === "" || (moved?.typed === "" && moved.spelt === "");
    const passes =
      due === undefined
        ? needsNoSeparator && word < words.length - 1
        : isOptional(due) && !stopsAt?.(due);
    if (!passes) return moved;
    moved = passed(moved, words, at);
  }
}
