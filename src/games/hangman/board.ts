// The word's tiles and the alphabet's keys, as both views show them.
import { graphemes } from "../../text/graphemes.ts";
import { alphabetOf } from "./rules/alphabets.ts";
import { latin, letterOf } from "./rules/letters.ts";
import { cellsOf, type View } from "./rules/rules.ts";

export interface WordTile {
  /** `_` while it is hidden. */
  readonly text: string;
  /** A `sign` shows from the start, the last guess found the `fresh`, and a lost game shows the `missed`. */
  readonly kind: "hidden" | "sign" | "found" | "fresh" | "won" | "missed";
}

export interface LetterKey {
  readonly letter: string;
  readonly state: "unused" | "hinted" | "hit" | "missed";
}

/** `word` fills in the letters of a lost game, and `latest` is the last guess. */
export function tilesOf(view: View, word?: string, latest?: string): WordTile[] {
  const whole = graphemes(word ?? "");
  return cellsOf(view).map((text, place) => {
    if (text === undefined) {
      const missed = whole[place];
      return missed ? { text: missed, kind: "missed" } : { text: "_", kind: "hidden" };
    }
    const letter = letterOf(text, view);
    if (letter === undefined) return { text, kind: "sign" };
    if (view.state === "won") return { text, kind: "won" };
    return { text, kind: letter === latest ? "fresh" : "found" };
  });
}

/** More than this would crowd the word out. Any others can still be typed. */
const mostKeys = 60;

/** The letters of the secret's scripts, where those have short alphabets, and any with marks. */
export function alphabetFor({ scripts, ownLetters = "" }: View): string[] {
  const usual = scripts.flatMap(alphabetOf);
  const letters = [...(usual.length > 0 ? usual : alphabetOf(latin)), ...ownLetters];
  // In Spanish ñ follows n, and in Russian ё follows е.
  const places: Record<string, string> = { ё: "е~", ...(ownLetters === "ñ" && { ñ: "n~" }) };
  const orderOf = (letter: string) => places[letter] ?? letter;
  return letters.sort((one, other) => (orderOf(one) < orderOf(other) ? -1 : 1)).slice(0, mostKeys);
}

/** Whether the secret may have letters that no key offers. */
export function outgrowsKeys({ scripts, ownLetters = "" }: View): boolean {
  const alphabets = scripts.map(alphabetOf);
  const needed = alphabets.flat().length + ownLetters.length;
  return needed > mostKeys || alphabets.some((letters) => letters.length === 0);
}

export function keysOf(view: View, hint?: string): LetterKey[] {
  return alphabetFor(view).map((letter) => {
    if (view.missed.includes(letter)) return { letter, state: "missed" };
    if (view.guessed.includes(letter)) return { letter, state: "hit" };
    return { letter, state: letter === hint ? "hinted" : "unused" };
  });
}
