import type { Advice, Bot, Bots } from "../../../engine/bot.ts";
import type { Random } from "../../../engine/random.ts";
import { type Board, indexAt, type Place, placeAt } from "../rules/board.ts";
import { type Level, levels } from "../rules/choices.ts";
import { withDefaults } from "../rules/options.ts";
import { levelOf } from "../rules/players.ts";
import { type Memory, openPlace, type View } from "../rules/rules.ts";
import { FairMemory } from "./fair.ts";
import { prefersKnownCard } from "./odds.ts";
import { Recall } from "./recall.ts";

/** How many of the latest cards each level remembers. */
const spans: Readonly<Record<Exclude<Level, "fair">, number>> = {
  easy: 2,
  normal: 6,
  greedy: Infinity,
  perfect: Infinity,
};

type Choice = readonly [card: number, note: string];

/** Chooses one card from what is remembered. */
class Chooser {
  readonly #recall: Recall;
  readonly #random: Random;
  readonly #weighsOdds: boolean;

  constructor(recall: Recall, random: Random, weighsOdds: boolean) {
    this.#recall = recall;
    this.#random = random;
    this.#weighsOdds = weighsOdds;
  }

  choose(view: View): Advice<Place> {
    const open = openPlace(view);
    const [card, note] =
      open === undefined ? this.#firstCard(view) : this.#secondCard(view, indexAt(view, open));
    return { move: placeAt(view, card), note };
  }

  #firstCard(view: View): Choice {
    const card = this.#recall.cardOfPair();
    return card === undefined ? this.#unknownCard(view) : [card, "Its pair has been seen too."];
  }

  #secondCard(view: View, first: number): Choice {
    const partner = this.#recall.partnerOf(first);
    if (partner !== undefined) return [partner, "It matches the turned card."];
    if (!this.#holdsBack(view)) return this.#unknownCard(view);
    return [this.#random.pick(this.#recall.cards.slice(0, -1)), "It gives nothing away."];
  }

  /** Whether to follow a new first card with a known one. Two known cards would be a pass. */
  #holdsBack({ players, pairsLeft }: View): boolean {
    const recall = this.#recall;
    if (!this.#weighsOdds || players.length !== 2 || !recall.lastWasNew) return false;
    // A person who asks for a hint may have left a known pair lying, which the odds do not cover.
    if (recall.cardOfPair() !== undefined) return false;
    return prefersKnownCard(pairsLeft, recall.cards.length - 1);
  }

  /** With no pair remembered, at least half of the cards that are left are unknown. */
  #unknownCard({ cards, pairsLeft }: View): Choice {
    let skip = this.#random.integer(1, 2 * pairsLeft - this.#recall.cards.length);
    const card = cards.findIndex(
      ({ state }, index) => state === "unturned" && !this.#recall.has(index) && --skip === 0,
    );
    return [card, "Nobody has seen it yet."];
  }
}

function computer(level: Level, { columns, rows }: Board, random: Random): Bot<Memory> {
  const cardCount = columns * rows;
  const memory = level === "fair" ? new FairMemory(cardCount) : new Recall(cardCount, spans[level]);
  return {
    *choose(view, events) {
      const recall = memory.catchUp(view, events);
      yield;
      return new Chooser(recall, random, level === "perfect").choose(view);
    },
  };
}

export const bots: Bots<Memory, Board> = {
  names: levels,
  known(options) {
    const { columns, rows } = withDefaults(options);
    return { columns, rows };
  },
  create(name, board, random) {
    const level = levels.find((each) => each === name);
    if (!level) throw new RangeError(`memory has no bot called ${name}`);
    return computer(level, board, random);
  },
  adviser: "perfect",
  seated: (options) => withDefaults(options).players.map(levelOf),
};
