import { itemAt } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";

export interface Stock {
  list(): readonly string[];
  /** Must hold for some word. It is asked only of the words that are drawn. */
  admits?: ((word: string) => boolean) | undefined;
  /** Gives the first word without the list, which a first frame then need not wait for. */
  pickFirst?: ((random: Random) => string) | undefined;
}

/** The words that may be dealt. None comes again until all have come. */
export class Pool {
  readonly #stock: Stock;
  #first: string | undefined;
  #undealt: string[] | undefined;

  constructor(stock: Stock) {
    this.#stock = stock;
  }

  all(): string[] {
    const { list, admits = () => true } = this.#stock;
    return list().filter(admits);
  }

  draw(random: Random): string {
    const { list, admits = () => true, pickFirst } = this.#stock;
    if (pickFirst && this.#first === undefined) {
      this.#first = pickFirst(random);
      return this.#first;
    }
    this.#undealt ??= list().filter((word) => word !== this.#first);
    for (;;) {
      if (this.#undealt.length === 0) this.#undealt = list().slice();
      const index = random.integer(0, this.#undealt.length - 1);
      const word = itemAt(this.#undealt, index);
      this.#undealt.splice(index, 1);
      if (admits(word)) return word;
    }
  }
}
