// Words, numbers and sentences that are made of some characters and no others.
import type { Random } from "../../../engine/random.ts";
import { capitalised } from "../../../text/phrases.ts";
import { alphabetOf, speltFrom } from "../coach/letters.ts";

/** Words to draw on. The common ones are preferred. */
export interface Vocabulary {
  readonly common: readonly string[];
  /** Thousands, which are read only for a lesson that needs them. */
  more(): readonly string[];
}

const longestWord = 8;
/** With fewer common words than this for a key, rarer ones are used too. */
const enoughWords = 8;
/** With fewer than this in all, made-up groups come between them. */
const fewestWords = 3;
const fewestLetters = 3;
const pairs = ["()", "[]", "{}", "<>", '""', "''", "``", "¿?", "¡!"];
const trailing = ".,;:?!";
const besideNumbers = { before: "$£€#№~", after: "%", between: "+=*^" };

// Patterns of Unicode classes are slow to build, so ASCII does without.
export const isLetter = (character: string) =>
  character <= "~" ? /^[a-z]/i.test(character) : /^[\p{L}\p{M}]/u.test(character);
const isDigit = (character: string) => /^\d$/.test(character);

export class TextMaker {
  readonly #taught: readonly string[];
  readonly #random: Random;
  readonly #common: readonly string[];
  /** Sifting thousands of words is slow, and most lessons have enough without them. */
  readonly #rarer: () => readonly string[];
  #all: readonly string[] | undefined;
  readonly #letters: readonly string[];
  readonly #used = new Set<string>();
  readonly #pools = new Map<string, readonly string[]>();

  constructor(taught: readonly string[], { common, more }: Vocabulary, random: Random) {
    this.#taught = taught;
    this.#random = random;
    this.#letters = taught.filter((one) => isLetter(one) && one === one.toLowerCase());
    const hasCapitals = taught.some((one) => one !== one.toLowerCase());
    const letters = taught.filter(isLetter);
    const capitals = letters.map(capitalised).filter(({ length }) => length === 1);
    // Before capitals are taught, a German noun is written small.
    const usable = (words: readonly string[]) =>
      hasCapitals
        ? speltFrom(words, letters)
        : speltFrom(words, [...letters, ...capitals]).map((word) => word.toLowerCase());
    this.#common = usable(common).filter((word) => word.length > 1);
    this.#rarer = () => usable(more()).filter(({ length }) => length > 2 && length <= longestWord);
  }

  /** A word, number or group that has a character in it. */
  itemWith(character: string): string {
    if (isDigit(character)) return this.#number(character);
    if (!isLetter(character)) return this.#marked(character);
    const small = character.toLowerCase();
    if (small === character) return this.#word(character);
    const pool = this.#pool(character, (word) => word.toLowerCase().startsWith(small));
    // The odd word that begins with a rare letter is seldom one that a learner knows.
    const word = pool.length < fewestWords ? undefined : this.#draw(pool);
    return character + (word?.slice(small.length) ?? "");
  }

  /** A word with a letter in it, or any word. */
  #word(letter = ""): string {
    const pool = this.#pool(letter, (word) => word.includes(letter));
    const spent = pool.length < fewestWords && pool.every((word) => this.#used.has(word));
    const word = spent && this.#random.fraction() < 0.6 ? undefined : this.#draw(pool);
    return word ?? this.#group(letter || this.#random.pick(this.#known));
  }

  anyWord(): string {
    return this.#word();
  }

  sentence(): string {
    const words = Array.from({ length: this.#random.integer(4, 6) }, () => this.#word());
    const comma = this.#knows(",") ? this.#random.integer(1, words.length - 2) : -1;
    const text = words.map((word, at) => (at === comma ? `${word},` : word)).join(" ");
    const opened = this.#knows(capitalised(text)[0] ?? "") ? capitalised(text) : text;
    return this.#knows(".") ? `${opened}.` : opened;
  }

  get #known(): readonly string[] {
    return this.#letters.length > 0 ? this.#letters : this.#taught;
  }

  #allWords(): readonly string[] {
    this.#all ??= [...new Set([...this.#common, ...this.#rarer()])];
    return this.#all;
  }

  #knows(character: string): boolean {
    return this.#taught.includes(character);
  }

  #pool(name: string, suits: (word: string) => boolean): readonly string[] {
    const known = this.#pools.get(name);
    if (known) return known;
    const common = this.#common.filter(suits);
    // Two or three letters spell next to nothing, so the first lessons need not look further.
    const isEnough = common.length >= enoughWords || this.#letters.length <= fewestLetters;
    const pool = isEnough ? common : this.#allWords().filter(suits);
    this.#pools.set(name, pool);
    return pool;
  }

  /** No word comes twice while there are others. */
  #draw(pool: readonly string[]): string | undefined {
    const unused = pool.filter((word) => !this.#used.has(word));
    if (pool.length === 0) return undefined;
    const word = this.#random.pick(unused.length > 0 ? unused : pool);
    this.#used.add(word);
    return word;
  }

  #group(letter: string): string {
    const length = this.#random.integer(2, 3);
    const others = Array.from({ length }, () => this.#random.pick(this.#known));
    return this.#random.shuffle([letter, ...others]).join("");
  }

  #number(digit?: string): string {
    const digits = this.#taught.filter(isDigit);
    if (digits.length === 0) return this.#word();
    const length = this.#random.integer(1, 2);
    const others = Array.from({ length }, () => this.#random.pick(digits));
    return this.#random.shuffle(digit ? [digit, ...others] : others).join("");
  }

  /** A mark where it would stand in real text. */
  #marked(mark: string): string {
    const [open = "", close = ""] = pairs.find((pair) => pair.includes(mark)) ?? "";
    const isPaired = this.#knows(open) && this.#knows(close);
    if (isPaired) return open + this.#word() + close;
    if (trailing.includes(mark)) return this.#word() + mark;
    if (besideNumbers.before.includes(mark)) return mark + this.#number();
    if (besideNumbers.after.includes(mark)) return this.#number() + mark;
    if (besideNumbers.between.includes(mark)) return this.#number() + mark + this.#number();
    return this.#word() + mark + this.#word();
  }
}

/** Words, numbers and marked words for a drill, each with one of some keys in it. */
export function itemsWith(
  keys: readonly string[],
  words: readonly string[],
  count: number,
  random: Random,
): string[] {
  const maker = new TextMaker(
    [...alphabetOf(words), ...keys],
    { common: [], more: () => words },
    random,
  );
  const items: string[] = [];
  while (items.length < count)
    items.push(...random.shuffle(keys).map((key) => maker.itemWith(key)));
  return items.slice(0, count);
}
