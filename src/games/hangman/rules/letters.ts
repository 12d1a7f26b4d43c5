import { graphemes } from "../../../text/graphemes.ts";

/** Each letter, followed by the forms of it that Unicode does not take apart. */
const variants =
  "aæɐɑⱥ bƀɓƃ cƈȼ dđðɖɗƌ eəǝɛɇ fƒ gǥɠɣ hħɦ iıɨɩ jȷɉ kƙĸ lłƚɫ nŋɲƞ oøœɔɵ pƥ qɋ rɍɽ sßʃ tþŧƭʈ uʉʊ vʋ wƿ yƴɏ zƶȥʒ σς כך מם נן פף צץ";

export const latin = "Latin";

/** Japanese mixes three scripts in one word, so they count as one. */
const scriptProperties: Readonly<Record<string, readonly string[]>> = {
  Cyrillic: ["Cyrillic"],
  Greek: ["Greek"],
  Hebrew: ["Hebrew"],
  Arabic: ["Arabic"],
  Armenian: ["Armenian"],
  Georgian: ["Georgian"],
  Devanagari: ["Devanagari"],
  Bengali: ["Bengali"],
  Tamil: ["Tamil"],
  Thai: ["Thai"],
  Ethiopic: ["Ethiopic"],
  Hangul: ["Hangul"],
  "Han and kana": ["Han", "Hiragana", "Katakana"],
};

let scriptPatterns: (readonly [name: string, pattern: RegExp])[] | undefined;

/** Whether a text is only a-z and A-Z, which needs no Unicode tables. */
export function isPlainWord(text: string): boolean {
  return /^[a-zA-Z]+$/.test(text);
}

function firstOf(text: string): string {
  const [first = ""] = text;
  return first;
}

function baseLetter(character: string): string | undefined {
  const written = firstOf(character.normalize("NFC"));
  // Modifier letters, such as the ʻokina, do the work of punctuation.
  if (!/[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(written)) return undefined;
  const bare = firstOf(written.normalize("NFKD"));
  // Elsewhere a mark makes another letter, as with the Cyrillic й.
  const dropsMarks = /[\p{sc=Latin}\p{sc=Greek}]/u.test(bare);
  const lower = firstOf((dropsMarks ? bare : written).toLowerCase());
  const letter = variants.split(" ").find((forms) => forms.includes(lower))?.[0] ?? lower;
  // The rare Latin letter with no base in a-z could not be guessed, so it shows from the start.
  return isPlainWord(letter) || !/\p{sc=Latin}/u.test(letter) ? letter : undefined;
}

const baseLetters = new Map<string, string | undefined>();

/** Which letters with marks are guessed by themselves. Any other is guessed as its base letter. */
export interface Spelling {
  /** Those that stand in the alphabet after z: `ñ` in Spanish. */
  readonly ownLetters?: string;
  /** Every one is, whether it is among `ownLetters` or not. */
  readonly exact?: true;
}

/** The members of a spelling alone, out of options or a view. */
export function spellingOf({ ownLetters, exact }: Spelling): Spelling {
  return { ...(ownLetters && { ownLetters }), ...(exact && { exact }) };
}

/** A character in lower case with its mark. `base` is its letter without. */
function markedLetter(character: string, base: string): string {
  const marked = firstOf(character.normalize("NFKC").toLowerCase());
  // A final form, such as the Greek ς, is no letter of its own.
  return marked !== "ς" && /[\p{sc=Latin}\p{sc=Greek}]/u.test(marked) ? marked : base;
}

/** The guess that reveals a character, or undefined if it shows from the start. */
export function letterOf(character: string, spelling?: Spelling): string | undefined {
  if (character.length === 1 && character <= "~") {
    if (character >= "a" && character <= "z") return character;
    return character >= "A" && character <= "Z" ? character.toLowerCase() : undefined;
  }
  if (!baseLetters.has(character)) baseLetters.set(character, baseLetter(character));
  const base = baseLetters.get(character);
  if (base === undefined || !(spelling?.exact || spelling?.ownLetters)) return base;
  const marked = markedLetter(character, base);
  return spelling.exact || spelling.ownLetters?.includes(marked) ? marked : base;
}

/** The script of a letter that `letterOf` gave. */
export function scriptOf(letter: string): string {
  if (letter <= "z" || /\p{sc=Latin}/u.test(letter)) return latin;
  scriptPatterns ??= Object.entries(scriptProperties).map(([name, properties]) => [
    name,
    new RegExp(properties.map((property) => `\\p{sc=${property}}`).join("|"), "u"),
  ]);
  return scriptPatterns.find(([, pattern]) => pattern.test(letter))?.[0] ?? "Other";
}

export function lettersOf(word: string, spelling?: Spelling): string[] {
  return graphemes(word)
    .map((character) => letterOf(character, spelling))
    .filter((letter) => letter !== undefined);
}

/** The letters with marks that some words hold, in order. */
export function markedLettersOf(words: readonly string[]): string {
  const marked = new Set<string>();
  for (const word of words) {
    if (isPlainWord(word)) continue;
    for (const letter of lettersOf(word, { exact: true })) {
      if (letter !== letterOf(letter)) marked.add(letter);
    }
  }
  return [...marked].sort().join("");
}

/** The scripts that some words are written in. */
export function scriptsOf(words: readonly string[]): string[] {
  const scripts = new Set<string>();
  for (const word of words) {
    if (isPlainWord(word)) scripts.add(latin);
    else for (const letter of lettersOf(word)) scripts.add(scriptOf(letter));
  }
  return [...scripts].sort();
}
