import { graphemes } from "../../../text/graphemes.ts";
import { printable } from "../../../text/printable.ts";
import { isPlainWord, letterOf, lettersOf } from "./letters.ts";

export const longestSecret = 100;

/** Room for accents and joined emoji, but not for a character with endless marks. */
const mostCodeUnits = longestSecret * 16;

/** Stands in for a secret's own `_`, so that in the rules every `_` is a hidden letter. */
export const ownUnderscore = "\ufdd0";

export function protectUnderscores(word: string): string {
  return word.replaceAll("_", ownUnderscore);
}

export function restoreUnderscores(text: string): string {
  return text.replaceAll(ownUnderscore, "_");
}

/** A secret as someone typed it, made safe to show. */
export function tidySecret(text: string): string {
  return printable(text).trim().normalize("NFC");
}

/** Why a text cannot be a secret, if it cannot. It never quotes the text, which may be unseen. */
export function secretFault(text: string): string | undefined {
  if (text.length <= longestSecret && isPlainWord(text)) return undefined;
  if (text.length > mostCodeUnits || graphemes(text).length > longestSecret) {
    return `The secret is longer than the limit of ${longestSecret} characters.`;
  }
  return lettersOf(text).length === 0 ? "The secret has no letter to guess." : undefined;
}

/** The pattern that a secret starts as. */
export function shapeOf(word: string): string {
  if (isPlainWord(word)) return "_".repeat(word.length);
  return graphemes(protectUnderscores(word))
    .map((character) => (letterOf(character) === undefined ? character : "_"))
    .join("");
}
