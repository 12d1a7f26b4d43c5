// What one position of a word shows, in either view.

import type { Spot } from "../rules/spots.ts";
import type { Entry } from "../rules/state.ts";
import type { Word } from "../rules/words.ts";

export const enterGlyph = "↵";

/** Marks that are words of their own in French or Chinese, and should not open a row. */
export const closingMark = /^[?!;:»”。，、？！；：」』）][.,]?$/;

export interface Looks {
  /** The text's character, its separator's sign, or "". */
  readonly due: string;
  /** What stands beneath it. */
  readonly typed: string;
  readonly verdict: "right" | "wrong" | "unfinished" | undefined;
}

export function separatorLooks(word: Word, final: Entry | undefined): Looks {
  const due = word.endsLine ? enterGlyph : " ";
  if (!final?.ends) return { due, typed: "", verdict: undefined };
  if (final.typed === "") return { due, typed: " ", verdict: "right" };
  // A word that is too short or too long shows that already; a swapped space and Enter does not.
  if (!final.right && final.typed !== word.separator) return { due, typed: "_", verdict: "wrong" };
  return { due, typed: due, verdict: final.right || due === " " ? "right" : "wrong" };
}

/** `final` is the word's last entry. Only the `latest` of the round may still turn out right. */
export function characterLooks(
  character: string | undefined,
  entry: Entry | undefined,
  final: Entry | undefined,
  latest: Entry | undefined,
): Looks {
  const due = character ?? "";
  if (!entry) {
    return final?.ends
      ? { due, typed: "_", verdict: "wrong" }
      : { due, typed: "", verdict: undefined };
  }
  if (entry.typed === "") return { due, typed: " ", verdict: undefined };
  if (entry.right) return { due, typed: entry.typed, verdict: "right" };
  const verdict = entry.unfinished && entry === latest ? "unfinished" : "wrong";
  return { due, typed: entry.typed, verdict };
}

/** The characters that stand in a word from a spot on. */
export function entriesFrom({ word, position }: Spot, final: Entry | undefined): Entry[] {
  const entries: Entry[] = [];
  for (
    let entry = final;
    entry?.word === word && entry.position >= position;
    entry = entry.before
  ) {
    if (!entry.ends) entries.push(entry);
  }
  return entries.reverse();
}
