import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { itemAt } from "./lists.ts";

export interface Random {
  /** A whole number from `least` to `most`, both included. */
  integer(least: number, most: number): number;
  /** A number from 0 up to but not including 1. */
  fraction(): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A copy in which every order is equally likely. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

/** FNV-1a with a final avalanche, so that seeds one character apart share nothing. */
function hash(text: string, lane: number): number {
  let value = 0x811c9dc5 ^ Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
    value ^= value >>> 15;
  }
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

function generatorNamed(name: string): RandomGenerator {
  return xoroshiro128plusFromState([hash(name, 1), hash(name, 2), hash(name, 3), hash(name, 4)]);
}

// Stored replays depend on every number drawn here: a change needs a new format version.
class Stream implements Random {
  readonly #seed: string;
  readonly #purpose: string;
  #started: RandomGenerator | undefined;

  constructor(seed: string, purpose: string) {
    this.#seed = seed;
    this.#purpose = purpose;
  }

  /** Started on first use, since most moves draw nothing. */
  get #generator(): RandomGenerator {
    this.#started ??= generatorNamed(`${this.#purpose}\n${this.#seed}`);
    return this.#started;
  }

  integer(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.integer(0, items.length - 1));
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [shuffled[last], shuffled[other]] = [itemAt(shuffled, other), itemAt(shuffled, last)];
    }
    return shuffled;
  }
}

/** Each purpose gets a stream of its own from a seed, the same on every machine. */
export function seededRandom(seed: string, purpose = ""): Random {
  return new Stream(seed, purpose);
}
