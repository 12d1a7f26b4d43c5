import type { Thinking } from "../../../engine/bot.ts";
import { itemAt } from "../../../engine/lists.ts";
import { graphemes } from "../../../text/graphemes.ts";
import { letterOf, type Spelling, scriptsOf } from "../rules/letters.ts";
import { shapeOf } from "../rules/secret.ts";
import type { Clue } from "./clue.ts";

/** Some of a lexicon's words, by their numbers, in rising order. */
export type Candidates = readonly number[];

/** The number of no letter: of punctuation, and of a letter's repeats within a word. */
const none = 0;

/** The key under which `split` gives the words that lack the letter. */
export const missKey = 0;

/** The characters to go through between yields. */
const charactersPerSlice = 4000;

/** Words of one shape with their letters as numbers, so that a search touches no strings. */
export class Lexicon {
  readonly words: string[] = [];
  /** By their numbers. */
  readonly letters = [""];
  /** The characters in each word. */
  readonly length: number;
  readonly #spelling: Spelling;
  readonly #letterNumbers = new Map<string, number>();
  /** Characters are told apart as the pattern shows them, é from e, but not by case. */
  readonly #characterNumbers = new Map<string, number>();
  readonly #letterOfCharacter: number[] = [];
  readonly #characters: Int32Array;
  /** Each word's letters, with `none` in place of repeats. */
  readonly #distinct: Int32Array;

  /** Takes those of the words that have a shape and use no other scripts. */
  static *of(
    words: readonly string[],
    shape: string,
    { scripts, spelling }: Pick<Clue, "scripts" | "spelling">,
  ): Thinking<Lexicon> {
    const kept: string[] = [];
    const stride = Math.ceil(charactersPerSlice / shape.length);
    for (const [index, word] of words.entries()) {
      const fits =
        shapeOf(word) === shape && scriptsOf([word]).every((script) => scripts.includes(script));
      if (fits) kept.push(word);
      if (index % stride === 0) yield;
    }
    const lexicon = new Lexicon(graphemes(shape).length, kept.length, spelling);
    for (const [index, word] of kept.entries()) {
      lexicon.#add(word);
      if (index % stride === 0) yield;
    }
    return lexicon;
  }

  private constructor(length: number, capacity: number, spelling: Spelling) {
    this.#spelling = spelling;
    this.length = length;
    this.#characters = new Int32Array(length * capacity);
    this.#distinct = new Int32Array(length * capacity);
  }

  get all(): Candidates {
    return this.words.map((_, word) => word);
  }

  /** For each letter's number, whether it is out of the question once `guessed` have been tried. */
  spent(guessed: readonly string[]): boolean[] {
    const spent = this.letters.map(() => false);
    spent[none] = true;
    for (const letter of guessed) spent[this.#letterNumbers.get(letter) ?? none] = true;
    return spent;
  }

  /** The letter at a place in a word, or "" where something else stands. */
  letterAt(word: number, place: number): string {
    return itemAt(this.letters, this.#letterNumberAt(word * this.length + place));
  }

  /** Those of the candidates that agree with every answer given. */
  *fitting(candidates: Candidates, { cells, guessed }: Clue): Thinking<Candidates> {
    const spent = this.spent(guessed);
    const shown = cells.map((cell) =>
      cell === undefined ? undefined : (this.#characterNumbers.get(cell.toLowerCase()) ?? -1),
    );
    const fitting: number[] = [];
    for (let index = 0; index < candidates.length; index++) {
      const word = candidates[index] ?? 0;
      if (this.#fits(word, shown, spent)) fitting.push(word);
      if ((index + 1) % charactersPerSlice === 0) yield;
    }
    return fitting;
  }

  /** Adds to each letter's count the candidates that hold it. */
  tally(candidates: Candidates, counts: number[]): void {
    const { length } = this;
    const distinct = this.#distinct;
    for (const word of candidates) {
      for (let cell = word * length, end = cell + length; cell < end; cell++) {
        const letter = distinct[cell] ?? none;
        counts[letter] = (counts[letter] ?? 0) + 1;
      }
    }
  }

  /** The candidates by the answer that a letter would get. A key is a hash of that answer. */
  split(candidates: Candidates, letter: number): Map<number, number[]> {
    const missing: number[] = [];
    const families = new Map([[missKey, missing]]);
    for (const word of candidates) {
      const key = this.#answerKey(word, letter);
      const family = key === missKey ? missing : families.get(key);
      if (family) family.push(word);
      else families.set(key, [word]);
    }
    return families;
  }

  #answerKey(word: number, letter: number): number {
    const start = word * this.length;
    let key = missKey;
    for (let place = 0; place < this.length; place++) {
      const character = this.#characters[start + place] ?? 0;
      if (this.#letterOfCharacter[character] !== letter) continue;
      key = (Math.imul(key + character * 128 + place + 1, 0x9e3779b1) >>> 2) | 1;
    }
    return key;
  }

  #fits(word: number, shown: readonly (number | undefined)[], spent: readonly boolean[]): boolean {
    const start = word * this.length;
    for (let place = 0; place < this.length; place++) {
      const agrees =
        shown[place] === undefined
          ? !spent[this.#letterNumberAt(start + place)]
          : shown[place] === this.#characters[start + place];
      if (!agrees) return false;
    }
    return true;
  }

  #letterNumberAt(cell: number): number {
    return this.#letterOfCharacter[this.#characters[cell] ?? 0] ?? none;
  }

  #add(word: string): void {
    const start = this.words.length * this.length;
    const seen: number[] = [];
    for (const [place, character] of graphemes(word).entries()) {
      this.#characters[start + place] = this.#numberCharacter(character);
      const letter = this.#letterNumberAt(start + place);
      if (!seen.includes(letter)) this.#distinct[start + place] = letter;
      seen.push(letter);
    }
    this.words.push(word);
  }

  #numberCharacter(character: string): number {
    const lower = character.toLowerCase();
    let number = this.#characterNumbers.get(lower);
    if (number === undefined) {
      number =
        this.#letterOfCharacter.push(this.#numberLetter(letterOf(character, this.#spelling))) - 1;
      this.#characterNumbers.set(lower, number);
    }
    return number;
  }

  #numberLetter(letter: string | undefined): number {
    if (letter === undefined) return none;
    let number = this.#letterNumbers.get(letter);
    if (number === undefined) {
      number = this.letters.push(letter) - 1;
      this.#letterNumbers.set(letter, number);
    }
    return number;
  }
}
