// Replays of endless texts depend on every number drawn here.
import { itemAt } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { capitalised } from "../../../text/phrases.ts";

interface Extras {
  readonly punctuation?: boolean | undefined;
  readonly numbers?: boolean | undefined;
}

const endings = [".", ".", ".", ".", "?", "!"];
const pauses = [",", ",", ",", ",", ";", ":"];
const brackets = ['""', '""', "()"];

/** Words by chance, none twice running unless there is only one. */
export function drawWords(pool: readonly string[], count: number, random: Random): string[] {
  let index = random.integer(0, pool.length - 1);
  return Array.from({ length: count }, () => {
    index = (index + random.integer(1, Math.max(1, pool.length - 1))) % pool.length;
    return itemAt(pool, index);
  });
}

function withNumbers(words: readonly string[], random: Random): string[] {
  const mixed = [...words];
  const first = random.integer(0, Math.min(5, words.length - 1));
  for (let index = first; index < words.length; index += random.integer(4, 10)) {
    mixed[index] = String(random.integer(0, 10 ** random.integer(1, 4) - 1));
  }
  return mixed;
}

function markedInside(word: string, random: Random): string {
  const chance = random.fraction();
  if (chance < 0.14) return word + random.pick(pauses);
  if (chance > 0.19) return word;
  const [open, close] = random.pick(brackets);
  return `${open}${word}${close}`;
}

function asSentences(words: readonly string[], random: Random): string[] {
  let left = 0;
  return words.map((word, index) => {
    const opens = left === 0;
    left = (opens ? random.integer(4, 11) : left) - 1;
    const written = opens ? capitalised(word) : word;
    if (left === 0 || index === words.length - 1) return written + random.pick(endings);
    return opens ? written : markedInside(written, random);
  });
}

/** Joins words into a text, some of them turned into numbers or made into sentences. */
export function composeText(words: readonly string[], extras: Extras, random: Random): string {
  const mixed = extras.numbers ? withNumbers(words, random) : words;
  return (extras.punctuation ? asSentences(mixed, random) : mixed).join(" ");
}
