import { itemAt } from "../../../engine/lists.ts";
import { type Board, indexAt } from "../rules/board.ts";
import type { Memory, View } from "../rules/rules.ts";

/** What one player remembers of the cards that have been shown. Cards are named by their indexes. */
export class Recall {
  readonly #span: number;
  /** The remembered cards that are still on the board, from the oldest sighting to the latest. */
  readonly #cards: number[] = [];
  /** For each card, its image if it is remembered, or else 0. */
  readonly #images: Uint8Array;
  #eventsRead = 0;
  #lastWasNew = false;

  /** `span` is how many cards it holds from one turn to the next. */
  constructor(cardCount: number, span: number) {
    this.#images = new Uint8Array(cardCount);
    this.#span = span;
  }

  get cards(): readonly number[] {
    return this.#cards;
  }

  /** Whether the card last turned was not remembered until then. */
  get lastWasNew(): boolean {
    return this.#lastWasNew;
  }

  /** Takes in the events that are new since the last call. */
  catchUp(view: View, events: readonly Memory["event"][]): Recall {
    for (; this.#eventsRead < events.length; this.#eventsRead++) {
      this.notice(view, itemAt(events, this.#eventsRead));
    }
    return this;
  }

  notice(board: Board, event: Memory["event"]): void {
    if (event.type === "turned") this.#see(indexAt(board, event.place), event.image);
    else if (event.type === "matched") this.#forget(this.#cards.splice(-2));
    else if (event.type === "missed") this.#fade();
  }

  /** A copy that holds only the latest `span` cards. */
  latest(span: number): Recall {
    const copy = new Recall(this.#images.length, span);
    for (const card of this.#cards) copy.#see(card, this.#images[card] ?? 0);
    copy.#fade();
    return copy;
  }

  has(card: number): boolean {
    return this.#images[card] !== 0;
  }

  /** The other card with the image of a remembered one, if that is remembered too. */
  partnerOf(card: number): number | undefined {
    const images = this.#images;
    return this.#cards.find((other) => other !== card && images[other] === images[card]);
  }

  /** One card of a pair that is remembered whole. */
  cardOfPair(): number | undefined {
    return this.#cards.findLast((card) => this.partnerOf(card) !== undefined);
  }

  #see(card: number, image: number): void {
    this.#lastWasNew = !this.has(card);
    if (!this.#lastWasNew) this.#cards.splice(this.#cards.indexOf(card), 1);
    this.#cards.push(card);
    this.#images[card] = image;
  }

  #fade(): void {
    const excess = this.#cards.length - this.#span;
    if (excess > 0) this.#forget(this.#cards.splice(0, excess));
  }

  #forget(cards: readonly number[]): void {
    for (const card of cards) this.#images[card] = 0;
  }
}
