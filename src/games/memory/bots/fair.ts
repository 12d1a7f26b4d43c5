import { itemAt } from "../../../engine/lists.ts";
import { type Memory, openPlace, type View } from "../rules/rules.ts";
import { Recall } from "./recall.ts";

/** A turn in which a player could have taken a pair from memory. */
interface Chance {
  readonly player: number;
  /** How many of the latest cards the player had to remember. */
  readonly span: number;
  readonly taken: boolean;
}

/** The cards added to the span for each pair that the computer is behind, or taken off if ahead. */
const cardsPerPair = 2;

/** The span that best explains which chances were taken and which were lost. */
function spanShownBy(chances: readonly Chance[]): number {
  const longest = Math.max(0, ...chances.map(({ span }) => span));
  // Someone who has lost no chance can probably do better than they have yet had to.
  if (chances.every(({ taken }) => taken)) return 2 * (longest + 1);
  const explained = Array.from(
    { length: longest + 1 },
    (_, span) => chances.filter((chance) => chance.span <= span === chance.taken).length,
  );
  const most = Math.max(...explained);
  return (explained.indexOf(most) + explained.lastIndexOf(most)) / 2;
}

/** A memory as long as the opponents' own has proved to be. It learns only from the cards shown. */
export class FairMemory {
  readonly #shown: Recall;
  readonly #chances: Chance[] = [];
  #eventsRead = 0;
  #cardsTurned = 0;
  /** The span that the turn under way needs for a pair, if a memory can give one. */
  #needed: number | undefined;

  constructor(cardCount: number) {
    this.#shown = new Recall(cardCount, Infinity);
  }

  /** Takes in the events that are new since the last call, and gives what it now remembers. */
  catchUp(view: View, events: readonly Memory["event"][]): Recall {
    for (; this.#eventsRead < events.length; this.#eventsRead++) {
      const event = itemAt(events, this.#eventsRead);
      this.#shown.notice(view, event);
      this.#judge(event);
    }
    return this.#shown.latest(this.#span(view) + (openPlace(view) ? 1 : 0));
  }

  #judge(event: Memory["event"]): void {
    if (event.type === "turned") {
      this.#cardsTurned += 1;
      if (this.#cardsTurned % 2 === 1) this.#needed = this.#spanToPartner();
    } else if (event.type !== "transition" && this.#needed !== undefined) {
      const taken = event.type === "matched";
      this.#chances.push({ player: event.player, span: this.#needed, taken });
    }
  }

  /** How many cards ago the partner of the card just turned was shown, if it was. */
  #spanToPartner(): number | undefined {
    const { cards } = this.#shown;
    const last = cards.length - 1;
    const partner = this.#shown.partnerOf(itemAt(cards, last));
    return partner === undefined ? undefined : last - cards.indexOf(partner);
  }

  #span({ players, turn }: View): number {
    const theirs = spanShownBy(this.#chances.filter(({ player }) => player !== turn));
    const scores = players.map(({ score }) => score);
    const behind = Math.max(0, ...scores.toSpliced(turn, 1)) - itemAt(scores, turn);
    return Math.max(0, Math.floor(theirs) + cardsPerPair * behind);
  }
}
