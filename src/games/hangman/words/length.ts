import { InputError } from "../../../engine/input-error.ts";
import { count, quoted } from "../../../text/phrases.ts";
import { isPlainWord, lettersOf } from "../rules/letters.ts";
import { longestSecret } from "../rules/secret.ts";

export interface LengthRange {
  readonly least: number;
  readonly most: number;
}

/** Reads `7` or `5-8`. */
export function parseLength(text: string): LengthRange {
  const [, first, second = first] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(text.trim()) ?? [];
  const [least, most] = [Number(first), Number(second)];
  if (least >= 1 && least <= most && most <= longestSecret) return { least, most };
  throw new InputError(
    `--length takes a number of letters from 1 to ${longestSecret}, or a range such as 5-8, not ${quoted(text)}.`,
  );
}

export function describeLength({ least, most }: LengthRange): string {
  return least === most ? count(least, "letter") : `${least}-${most} letters`;
}

function letterCount(word: string): number {
  return isPlainWord(word) ? word.length : lettersOf(word).length;
}

export function hasLength(word: string, { least, most }: LengthRange): boolean {
  const letters = letterCount(word);
  return letters >= least && letters <= most;
}

/** The words with that many letters: at least one, or else an InputError. */
export function ofLength(words: readonly string[], range: LengthRange): string[] {
  const fitting = words.filter((word) => hasLength(word, range));
  if (fitting.length > 0) return fitting;
  const lengths = [...new Set(words.map(letterCount))];
  const offered = describeLength({ least: Math.min(...lengths), most: Math.max(...lengths) });
  throw new InputError(
    `The list has no words of ${describeLength(range)}. Its words have ${offered}.`,
  );
}
