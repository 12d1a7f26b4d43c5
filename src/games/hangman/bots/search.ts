import type { Thinking } from "../../../engine/bot.ts";
import { type Candidates, type Lexicon, missKey } from "./lexicon.ts";
import { commonest } from "./ranking.ts";

/** Work is counted in characters and letters looked at. This much takes about a millisecond. */
const workPerSlice = 50_000;
/** Bounds one choice on any list: twice what the hardest needs among 63,072 English words. */
const mostWork = 60_000_000;
/** How many of the commonest letters are weighed at each step. */
const breadth = 3;

/** 53 bits that stand for a position. Which guesses led to it makes no difference. */
function fingerprint(candidates: Candidates, tries: number): number {
  let low = tries;
  let high = tries;
  for (const word of candidates) {
    low = Math.imul(low ^ (low >>> 15), 0x85ebca6b) + word;
    high = Math.imul(high ^ (high >>> 13), 0xc2b2ae35) ^ word;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/**
 * Branch and bound on the number of words lost, over the commonest few letters at each step.
 * Nothing is kept from one search to the next, so a choice depends on its position alone.
 */
export class Search {
  readonly #lexicon: Lexicon;
  readonly #spent: boolean[];
  readonly #counts: number[];
  /** For each position, the words lost; or, negated, a number that they are known to reach. */
  readonly #known = new Map<number, number>();
  #workLeft = 0;
  #nextPause = 0;

  constructor(lexicon: Lexicon, guessed: readonly string[]) {
    this.#lexicon = lexicon;
    this.#spent = lexicon.spent(guessed);
    this.#counts = lexicon.letters.map(() => 0);
  }

  /** The letter that loses the fewest. If the work runs out, the best of those fully weighed. */
  *bestLetter(candidates: Candidates, tries: number): Thinking<number | undefined> {
    this.#workLeft = mostWork;
    this.#nextPause = mostWork - workPerSlice;
    const letters = this.#lettersToTry(candidates);
    let [best] = letters;
    if (letters.length < 2) return best;
    let fewest = candidates.length;
    for (const letter of letters) {
      const lost = yield* this.#lostAfter(letter, candidates, tries, fewest);
      if (this.#workLeft <= 0) break;
      if (lost < fewest) [best, fewest] = [letter, lost];
      if (fewest === 0) break;
    }
    return best;
  }

  #lettersToTry(candidates: Candidates): number[] {
    const counts = this.#counts.fill(0);
    this.#lexicon.tally(candidates, counts);
    this.#workLeft -= candidates.length * this.#lexicon.length + counts.length;
    const letters = commonest(this.#lexicon, counts, this.#spent, breadth);
    // A letter that cannot miss is never a worse choice than another.
    return counts[letters[0] ?? 0] === candidates.length ? letters.slice(0, 1) : letters;
  }

  /** The words lost with the best play, if that is under `limit`; otherwise `limit` or more. */
  *#lost(candidates: Candidates, tries: number, limit: number): Thinking<number> {
    const key = fingerprint(candidates, tries);
    const known = this.#known.get(key);
    if (known !== undefined && (known >= 0 || -known >= limit)) return Math.abs(known);
    if (this.#workLeft <= 0) return limit;
    if (this.#workLeft <= this.#nextPause) {
      this.#nextPause = this.#workLeft - workPerSlice;
      yield;
    }

    const atLeast = -(known ?? 0);
    const letters = this.#lettersToTry(candidates);
    // With no letter left to try, the candidates differ only in case.
    let fewest = letters.length === 0 ? 0 : limit;
    for (const letter of letters) {
      fewest = Math.min(fewest, yield* this.#lostAfter(letter, candidates, tries, fewest));
      if (fewest <= atLeast) break;
    }
    this.#known.set(key, fewest < limit ? fewest : -limit);
    return fewest;
  }

  *#lostAfter(
    letter: number,
    candidates: Candidates,
    tries: number,
    limit: number,
  ): Thinking<number> {
    this.#workLeft -= candidates.length * this.#lexicon.length;
    this.#spent[letter] = true;
    let lost = 0;
    for (const [key, family] of this.#lexicon.split(candidates, letter)) {
      const left = key === missKey ? tries - 1 : tries;
      if (left === 0) lost += family.length;
      // Each miss rules out a word, so no more words than tries are all won.
      else if (family.length > left) lost += yield* this.#lost(family, left, limit - lost);
      if (lost >= limit) break;
    }
    this.#spent[letter] = false;
    return lost;
  }
}
