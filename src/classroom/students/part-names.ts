// What the name of a file or a folder says: which question, and whose.
import { stemOf, tidyName } from "../../machines/names.ts";
import { isZip } from "../handed-files.ts";
import { isNumber, keyOf, personalWords, type Word, wordsOf, workWords } from "./words.ts";

export interface PartName {
  /** Without a file's or a zip's extension. */
  readonly stem: string;
  /** The number of the question that it names. */
  readonly question: number | undefined;
  /** The words besides the question's. */
  readonly words: readonly Word[];
  /** Those of them that could name a person. */
  readonly label: readonly Word[];
}

interface Match {
  readonly question: number;
  readonly start: number;
  readonly end: number;
}

/** What a browser, a file manager, Canvas or a student puts after the name of a file sent again. */
const copyMark = /(?: ?\(\d+\)|-\d+|[ _-]+(?:v|copy ?)\d+)$/i;

const shortened = (word: Word) => (word.key === "question" ? { ...word, key: "q" } : word);

/** A question's name without case, punctuation or leading zeros. */
export function questionKey(name: string): string {
  return keyOf(wordsOf(name).map(shortened));
}

/** `1` or `b` may as well be a student's number or a section. */
function isDistinct(key: string): boolean {
  return !/^(#\d+|.?)$/.test(key);
}

/** Reads names in the light of the questions' names. With `byName`, every answer needs one. */
export class PartNames {
  readonly #questions = new Map<string, number>();
  readonly #byName: boolean;
  readonly #longestKey: number;
  readonly #known = new Map<string, PartName>();

  constructor(questions: readonly string[], byName: boolean) {
    this.#byName = byName;
    const keys = questions.map(questionKey);
    this.#longestKey = keys.reduce((most, { length }) => Math.max(most, length), 0);
    // `q11` will do for `q1-1`, if no question is called that.
    const joined = keys.map((key) => key.replace(/(?<=\d)#/g, ""));
    for (const [number, key] of [...joined.entries(), ...keys.entries()]) {
      if (key !== "" && (byName || isDistinct(key))) this.#questions.set(key, number);
    }
  }

  file(name: string): PartName {
    return this.#remembered(stemOf(name), true);
  }

  folder(name: string): PartName {
    return this.#remembered(isZip(name) ? stemOf(name) : tidyName(name), false);
  }

  #remembered(stem: string, isFile: boolean): PartName {
    const place = isFile ? stem : `${stem}/`;
    const name = this.#known.get(place) ?? this.#read(stem, isFile);
    this.#known.set(place, name);
    return name;
  }

  #read(stem: string, isFile: boolean): PartName {
    const marked = isFile ? (copyMark.exec(stem)?.index ?? stem.length) : stem.length;
    const match = this.#match(stem, marked, isFile);
    if (!match) {
      // A bare number may tell two students apart, as in `student-2`.
      const words = wordsOf(isFile ? stem.replace(/(?<=\D) ?\(\d+\)$/, "") : stem);
      return { stem, question: undefined, words, label: personalWords(words) };
    }
    const before = wordsOf(stem.slice(0, match.start));
    const after = wordsOf(stem).filter(({ start }) => start >= match.end);
    const leading = personalWords(before);
    const trailing = personalWords(after);
    const isCopy = trailing.every((word) => isNumber(word) && word.key.length <= 3);
    const label = leading.length > 0 || isCopy ? leading : trailing;
    return { stem, question: match.question, words: [...before, ...after], label };
  }

  /** A question that ends the name goes before one inside it. `marked` is where a copy's mark begins. */
  #match(stem: string, marked: number, isFile: boolean): Match | undefined {
    const words = wordsOf(stem).map(shortened);
    const unmarked = words.filter(({ end }) => end <= marked);
    const atEnd = this.#ending(words, isFile);
    if (atEnd && atEnd.start < marked) return atEnd;
    const found = this.#ending(unmarked, isFile) ?? atEnd;
    if (found) return found;
    const inside = words.flatMap((word, at) => {
      const next = words[at + 1];
      // `q1b` is another question than `q1`.
      const goesOn =
        /^[a-z]$/.test(next?.key ?? "") &&
        !isNumber(words[at + 2]) &&
        (next?.start === word.end || next === words.at(-1));
      return goesOn || word === words.at(-1) ? [] : (this.#ending(words.slice(0, at + 1)) ?? []);
    });
    // Of two that begin at one place, the later is the longer.
    const last = inside.at(-1);
    const isSure = inside.every((one) => one.start === last?.start);
    return isSure ? last : undefined;
  }

  /** The longest question that ends some words. Only a file's name may end loosely, as `leeq1` does. */
  #ending(words: readonly Word[], loosely = false): Match | undefined {
    const end = words.at(-1)?.end ?? 0;
    for (const [at, word] of words.entries()) {
      if (words.length - at > this.#longestKey) continue;
      const rest = keyOf(words.slice(at));
      const isWorkNumber = isNumber(word) && workWords.has(words[at - 1]?.key ?? "");
      const cuts = loosely && this.#byName && !isNumber(word) ? word.key.length : 1;
      for (let cut = 0; cut < cuts && !isWorkNumber; cut++) {
        const key = rest.slice(cut);
        const question = this.#questions.get(key);
        if (question === undefined || !(loosely || isDistinct(key))) continue;
        return { question, start: word.start + cut, end };
      }
    }
    return undefined;
  }
}

/** What looks like a question in a name, whether or not it was asked: the `q2` of `Lee_Q2`. */
export function questionNumberIn({ stem }: PartName): string[] {
  return (
    questionKey(stem)
      .match(/(q|ex|exercise|problem|task|part)#\d+/g)
      ?.slice(-1) ?? []
  );
}

/** Some of a name's words as they were written. */
export function textOf({ stem }: PartName, words: readonly Word[]): string {
  return stem.slice(words[0]?.start ?? 0, words.at(-1)?.end ?? 0);
}
