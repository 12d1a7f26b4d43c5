import { itemAt } from "../../engine/lists.ts";
import type { Random } from "../../engine/random.ts";

/** The words that may be dealt. None comes again until all have come. */
export class Pool {
  readonly #words: readonly string[];
  readonly #admits: (word: string) => boolean;
  #undealt: string[] = [];

  /** `admits` must hold for some word. It is asked only of the words that are drawn. */
  constructor(words: readonly string[], admits: (word: string) => boolean = () => true) {
    this.#words = words;
    this.#admits = admits;
  }

  all(): string[] {
    return this.#words.filter(this.#admits);
  }

  draw(random: Random): string {
    for (;;) {
      if (this.#undealt.length === 0) this.#undealt = this.#words.slice();
      const index = random.integer(0, this.#undealt.length - 1);
      const word = itemAt(this.#undealt, index);
      this.#undealt.splice(index, 1);
      if (this.#admits(word)) return word;
    }
  }
}
