// Replays of endless texts depend on every number drawn here.
import { itemAt } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { type Marks, marksFor } from "./marks.ts";
import type { Options } from "./options.ts";

type Extras = Pick<Options, "punctuation" | "numbers" | "language" | "rulesVersion">;

const endings = ["stop", "stop", "stop", "stop", "question", "exclamation"] as const;
const pauses = ["comma", "comma", "comma", "comma", "semicolon", "colon"] as const;
const brackets = ["quotes", "quotes", "brackets"] as const;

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

function markedInside(word: string, marks: Marks, random: Random): string {
  const chance = random.fraction();
  if (chance < 0.14) return word + marks[random.pick(pauses)];
  if (chance > 0.19) return word;
  const [open, close] = marks[random.pick(brackets)];
  return `${open}${word}${close}`;
}

function asSentences(words: readonly string[], marks: Marks, random: Random): string[] {
  const written: string[] = [];
  while (written.length < words.length) {
    const sentence = words.slice(written.length, written.length + random.integer(4, 11));
    const marked = sentence.map((word, index) => {
      if (index === 0) return marks.capitalised(word);
      return index === sentence.length - 1 ? word : markedInside(word, marks, random);
    });
    const [open, close] = marks[random.pick(endings)];
    marked[0] = open + marked[0];
    marked[marked.length - 1] += close;
    written.push(...marked);
  }
  return written;
}

/** Joins words into a text, some of them turned into numbers or made into sentences. */
export function composeText(words: readonly string[], extras: Extras, random: Random): string {
  const mixed = extras.numbers ? withNumbers(words, random) : words;
  if (!extras.punctuation) return mixed.join(" ");
  return asSentences(mixed, marksFor(extras, words), random).join(" ");
}
