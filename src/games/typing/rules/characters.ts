import { isSimple } from "../../../text/graphemes.ts";

const cousins: readonly (readonly [typographic: string, plain: string])[] = [
  ["‘’‚‛′ʼ‹›", "'"],
  ["“”„‟″«»", '"'],
  ["‐‑‒–—―−", "-"],
];

/** Letters that Unicode does not take apart, and beneath each the key that types it lazily. */
const wholeLetters = "øØłŁđĐßæÆœŒı";
const theirBases = "oOlLdDsaAoOi";

/** A character without what cannot be seen in it, such as a joiner. */
function visible(character: string): string {
  return isSimple(character)
    ? character
    : character.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

function withoutAccents(character: string): string {
  const base = character.normalize("NFD").replace(/\p{Mn}/gu, "");
  return theirBases[wholeLetters.indexOf(base)] ?? base.normalize("NFC");
}

/** The simplest key that types a character. */
export function plainKey(character: string, lazy = false): string {
  if (character.length === 1 && character <= "~") return character;
  const seen = visible(character);
  const plain = cousins.find(([typographic]) => typographic.includes(seen))?.[1];
  return plain ?? (lazy ? withoutAccents(seen) : seen);
}

/** Whether a key types a character of the text. Both are in NFC. */
export function types(key: string, character: string | undefined, lazy = false): boolean {
  if (character === undefined) return false;
  if (key === character) return true;
  const seen = visible(key);
  return seen === visible(character) || seen === plainKey(character, lazy);
}

/** Whether marks that are still to come could turn a key into a character. */
export function begins(key: string, character: string | undefined): boolean {
  return character?.normalize("NFD").startsWith(key.normalize("NFD")) ?? false;
}
