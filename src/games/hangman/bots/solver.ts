import type { Thinking } from "../../../engine/bot.ts";
import { itemAt } from "../../../engine/lists.ts";
import { type Clue, shapeOfClue } from "./clue.ts";
import { hunch } from "./hunch.ts";
import { type Candidates, Lexicon } from "./lexicon.ts";
import { commonest } from "./ranking.ts";
import { Search } from "./search.ts";

export const strategies = ["greedy", "best"] as const;
export type Strategy = (typeof strategies)[number];

export interface Finding {
  readonly letter: string;
  /** The words that still fit. */
  readonly candidates: Candidates;
  /** How many of them hold the letter. */
  readonly holding: number;
}

/** A lexicon and what has been worked out from it. */
interface Study {
  readonly lexicon: Lexicon;
  readonly findings: Map<string, Finding>;
}

/** Beyond this a search could not weigh even one letter, and `best` plays as `greedy`. */
const mostSearched = 20_000;
/** Below this, working a position out again costs less than remembering it. */
const fewestRemembered = 8;
const wordsPerSlice = 2000;

/** By list and then by shape, so that games dealt from one list share their work. */
const studies = new WeakMap<readonly string[], Map<string, Study>>();

function* studyOf(words: readonly string[], clue: Clue): Thinking<Study> {
  const byShape = studies.get(words) ?? new Map<string, Study>();
  studies.set(words, byShape);
  const shape = shapeOfClue(clue);
  const key = `${clue.scripts} ${JSON.stringify(clue.spelling)} ${shape}`;
  const study = byShape.get(key) ?? {
    lexicon: yield* Lexicon.of(words, shape, clue),
    findings: new Map(),
  };
  byShape.set(key, study);
  return study;
}

/** Chooses letters through one game, whose clues it must be given in order. */
export class Solver {
  readonly #words: readonly string[];
  readonly #strategy: Strategy;
  #study: Study | undefined;
  #candidates: Candidates | undefined;

  constructor(words: readonly string[], strategy: Strategy) {
    this.#words = words;
    this.#strategy = strategy;
  }

  *choose(clue: Clue): Thinking<Finding> {
    this.#study ??= yield* studyOf(this.#words, clue);
    const { lexicon, findings } = this.#study;
    const worthKeeping = (this.#candidates ?? lexicon.words).length >= fewestRemembered;
    const key = worthKeeping && `${this.#strategy} ${clue.triesLeft} ${clue.guessed} ${clue.cells}`;
    const finding = (key && findings.get(key)) || (yield* this.#find(lexicon, clue));
    if (key) findings.set(key, finding);
    this.#candidates = finding.candidates;
    return finding;
  }

  *#find(lexicon: Lexicon, clue: Clue): Thinking<Finding> {
    const candidates = yield* lexicon.fitting(this.#candidates ?? lexicon.all, clue);
    const counts = lexicon.letters.map(() => 0);
    for (let start = 0; start < candidates.length; start += wordsPerSlice) {
      if (start > 0) yield;
      lexicon.tally(candidates.slice(start, start + wordsPerSlice), counts);
    }
    const searches =
      this.#strategy === "best" &&
      candidates.length > clue.triesLeft &&
      candidates.length <= mostSearched;
    const number = searches
      ? yield* new Search(lexicon, clue.guessed).bestLetter(candidates, clue.triesLeft)
      : commonest(lexicon, counts, lexicon.spent(clue.guessed), 1)[0];
    if (number === undefined)
      return { letter: yield* hunch(lexicon, clue), candidates, holding: 0 };
    return { letter: itemAt(lexicon.letters, number), candidates, holding: itemAt(counts, number) };
  }
}
