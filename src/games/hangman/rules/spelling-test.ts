// A spelling test asks for each word whole, once.
import { type Refused, refuse } from "../../../engine/rules.ts";
import { graphemes } from "../../../text/graphemes.ts";
import { longestSecret, secretFault, tidySecret } from "./secret.ts";

export const glimpseMilliseconds = 3000;

/** What the pupil wrote, as a move. A slip of the Enter key must not cost the word. */
export function parseAnswer(text: string): string | Refused {
  const answer = tidySecret(text).replace(/\s+/g, " ");
  if (secretFault(answer) === undefined) return answer;
  if (answer.length <= longestSecret) return refuse("Write the whole word.");
  return refuse(`That is longer than the limit of ${longestSecret} characters.`);
}

/** Keyboards and word processors choose the shapes of quotes and hyphens, and the pupil cannot. */
function plainForm(character: string): string {
  if ("’‘ʼ´`".includes(character)) return "'";
  if ("“”".includes(character)) return '"';
  if ("‐‑–—".includes(character)) return "-";
  return character === "İ" ? "i" : character.toLowerCase();
}

/** Case does not matter, and accents do. Some small letters, such as ı and ς, share a capital with another. */
export function isSameCharacter(one: string, other: string): boolean {
  if (one.toUpperCase() === other || other.toUpperCase() === one) return true;
  return plainForm(one) === plainForm(other);
}

export function isSpelt(word: string, answer: string): boolean {
  const [wanted, written] = [graphemes(word.normalize("NFC")), graphemes(answer)];
  if (wanted.length !== written.length) return false;
  return wanted.every((character, place) => isSameCharacter(character, written[place] ?? ""));
}
