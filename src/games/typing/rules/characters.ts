// Which keys type which characters of a text.
import { isSimple } from "../../../text/graphemes.ts";
import { jamoOf } from "./key-count.ts";
import type { Options } from "./options.ts";

export type Leniency = Pick<Options, "lazy" | "language" | "rulesVersion">;

const cousins: readonly (readonly [typographic: string, plain: string])[] = [
  ["‘’‚‛′ʼ‹›", "'"],
  ["“”„‟″«»", '"'],
  ["‐‑‒–—―−", "-"],
];

/** Characters that Unicode does not take apart, and beneath each the key that types it lazily. */
const bases = { whole: "øØłŁđĐıħĦðÐ¿¡", keys: "oOlLdDihHdD?!" };
const firstBases = { whole: "øØłŁđĐßæÆœŒı", keys: "oOlLdDsaAoOi" };

type Spellings = Readonly<Record<string, string>>;
const ligatures: Spellings = { œ: "oe", æ: "ae", ĳ: "ij" };
const lazySpellings: Spellings = { ß: "ss", þ: "th", å: "aa", ø: "oe" };
const umlauts: Spellings = { ä: "ae", ö: "oe", ü: "ue" };

/** A character without what cannot be seen in it, such as a joiner. */
function visible(character: string): string {
  return isSimple(character)
    ? character
    : character.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

function withoutAccents(character: string, { rulesVersion }: Leniency = {}): string {
  const { whole, keys } = rulesVersion === 1 ? firstBases : bases;
  const base = character.normalize("NFD").replace(/\p{Mn}/gu, "");
  return keys[whole.indexOf(base)] ?? base.normalize("NFC");
}

function isAscii(character: string): boolean {
  return character.length === 1 && character <= "~";
}

/** The simplest key that types a character. */
export function plainKey(character: string, leniency: Leniency = {}): string {
  if (isAscii(character)) return character;
  const seen = visible(character);
  const plain = cousins.find(([typographic]) => typographic.includes(seen))?.[1];
  return plain ?? (leniency.lazy ? withoutAccents(seen, leniency) : seen);
}

/** The two letters that may be typed for one, such as `oe` for `œ`. A capital has `Oe` and `OE`. */
function spellingsOf(character: string, { lazy, language, rulesVersion }: Leniency): string[] {
  if (isAscii(character) || rulesVersion === 1) return [];
  const small = character.toLowerCase();
  const mayBeGerman = language === undefined || /^de\b/i.test(language);
  const lazily = lazySpellings[small] ?? (mayBeGerman ? umlauts[small] : undefined);
  const spelling = ligatures[small] ?? (lazy ? lazily : undefined);
  if (spelling === undefined) return [];
  if (small === character) return [spelling];
  return [spelling.toUpperCase(), spelling.charAt(0).toUpperCase() + spelling.charAt(1)];
}

/** Whether some keys type a character of the text. Both are in NFC. */
export function types(keys: string, character: string | undefined, leniency: Leniency): boolean {
  if (character === undefined) return false;
  if (keys === character) return true;
  const seen = visible(keys);
  if (seen === visible(character) || seen === plainKey(character, leniency)) return true;
  return spellingsOf(character, leniency).includes(keys);
}

/** The characters of a word from some position on, of which only the first two matter. */
type Ahead = readonly [due: string | undefined, next: string | undefined];

/** Whether two keys spell one character. In `säen`, the `e` after `a` is the word's own. */
export function spells(first: string, second: string, ahead: Ahead, leniency: Leniency): boolean {
  const [due, next] = ahead;
  if (due === undefined || !spellingsOf(due, leniency).includes(first + second)) return false;
  return !(types(first, due, leniency) && second === next);
}

/** Whether more keys, or an input method, could still make what was typed into what is due. */
export function isOnTheWay(typed: string, [due, next = ""]: Ahead, leniency: Leniency): boolean {
  if (due === undefined || isAscii(due)) return false;
  if (spellingsOf(due, leniency).some((spelling) => spelling.startsWith(typed))) return true;
  // A Korean syllable holds the first consonant of the next until that one's vowel comes.
  if (jamoOf(due + next).startsWith(jamoOf(typed))) return true;
  const [base, ...marks] = typed.normalize("NFD");
  const [dueBase = "", ...dueMarks] = due.normalize("NFD");
  const sameLetter =
    base === dueBase || (/\p{L}/u.test(dueBase) && base === withoutAccents(dueBase));
  return sameLetter && marks.every((mark) => dueMarks.includes(mark));
}

/** Whether a character is a symbol that no keyboard has, which therefore need not be typed. */
export function isOptional(character: string | undefined): boolean {
  if (character === undefined || isAscii(character)) return false;
  const onSomeKeyboard = /^[°¦¬№−²³½\uff00-\uff5e]/;
  return /^[\p{So}\p{Sm}\p{No}\p{Co}•‣⁃†‡‰¶※]/u.test(character) && !onSomeKeyboard.test(character);
}
