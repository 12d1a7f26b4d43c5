import { itemAt } from "../../../engine/lists.ts";
import { defineMachine, fire, type StateOf, type Transition } from "../../../engine/machine.ts";
import { type Played, type Rules, refuse } from "../../../engine/rules.ts";
import { type Board, checkBoard, indexAt, type Place, pairsOn, placeAt } from "./board.ts";
import { type Options, withDefaults } from "./options.ts";
import { namesOf, parsePlayers } from "./players.ts";

export const cardMachine = defineMachine({
  name: "memory.card",
  states: ["unturned", "turned", "removed"],
  events: ["pick", "match", "miss"],
  final: ["removed"],
  about: {
    unturned: "The card lies face down, and can be picked.",
    turned: "Its picture shows until the turn's second card is compared.",
    removed: "It was half of a pair, and has left the board.",
  },
  table: {
    unturned: { pick: "turned" },
    turned: { match: "removed", miss: "unturned" },
    removed: {},
  },
});

export interface Card {
  readonly state: StateOf<typeof cardMachine>;
  /** From 1, or null while the card is unturned. */
  readonly image: number | null;
}

export interface Player {
  readonly name: string;
  readonly score: number;
}

export interface View extends Board {
  /** Row by row. */
  readonly cards: readonly Card[];
  readonly players: readonly Player[];
  /** The index of the player to move. */
  readonly turn: number;
  /** The turns that all the players together have finished. */
  readonly turns: number;
  readonly pairsLeft: number;
  /** The first card of the turn under way, or else both cards of the last turn. */
  readonly picked: readonly Place[];
}

export interface Turned {
  readonly type: "turned";
  readonly place: Place;
  readonly image: number;
}

/** How a turn ended, and whose it was. */
export interface Verdict {
  readonly type: "matched" | "missed";
  readonly player: number;
  readonly places: readonly Place[];
}

export interface Result {
  readonly winners: readonly string[];
  readonly scores: readonly number[];
  readonly turns: number;
}

export interface Memory {
  options: Options;
  state: { readonly images: readonly number[]; readonly view: View };
  move: Place;
  view: View;
  event: Turned | Verdict | Transition;
  result: Result;
}

/** The card that lies face up, waiting for the second of its turn. */
export function openPlace({ picked }: View): Place | undefined {
  return picked.length === 1 ? picked[0] : undefined;
}

export function cardAt(view: View, place: Place): Card {
  return itemAt(view.cards, indexAt(view, place));
}

/** Whether the last move took a pair. */
export function foundPair(view: View): boolean {
  return view.picked.some((place) => cardAt(view, place).state === "removed");
}

export function resultOf({ pairsLeft, players, turns }: View): Result | undefined {
  if (pairsLeft > 0) return undefined;
  const scores = players.map(({ score }) => score);
  const leaders = players.filter(({ score }) => score === Math.max(...scores));
  return { winners: leaders.map(({ name }) => name), scores, turns };
}

function pick({ images, view }: Memory["state"], index: number): Played<Memory> {
  const place = placeAt(view, index);
  const image = itemAt(images, index);
  const events: Memory["event"][] = [{ type: "turned", place, image }];
  const cards = view.cards.slice();

  function change(at: number, subject: Place, event: "pick" | "match" | "miss"): void {
    const state = fire(cardMachine, itemAt(cards, at).state, event, events, subject);
    cards[at] = { state, image: state === "unturned" ? null : itemAt(images, at) };
  }

  change(index, place, "pick");
  const first = openPlace(view);
  const picked = first === undefined ? [place] : [first, place];
  let { players, turn, turns, pairsLeft } = view;
  if (first !== undefined) {
    const firstIndex = indexAt(view, first);
    const matched = images[firstIndex] === image;
    events.push({ type: matched ? "matched" : "missed", player: turn, places: picked });
    change(firstIndex, first, matched ? "match" : "miss");
    change(index, place, matched ? "match" : "miss");
    turns += 1;
    if (matched) {
      const { name, score } = itemAt(players, turn);
      players = players.with(turn, { name, score: score + 1 });
      pairsLeft -= 1;
    } else {
      turn = (turn + 1) % players.length;
    }
  }
  const { columns, rows } = view;
  const after = { columns, rows, cards, players, turn, turns, pairsLeft, picked };
  return { state: { images, view: after }, events };
}

export const rules: Rules<Memory> = {
  start(options, random) {
    const { columns, rows, players } = withDefaults(options);
    const pairs = pairsOn(checkBoard({ columns, rows }));
    const oneOfEach = Array.from({ length: pairs }, (_, index) => index + 1);
    const images = random.shuffle([...oneOfEach, ...oneOfEach]);
    const view = {
      columns,
      rows,
      cards: images.map(() => ({ state: cardMachine.start, image: null })),
      players: namesOf(parsePlayers(players)).map((name) => ({ name, score: 0 })),
      turn: 0,
      turns: 0,
      pairsLeft: pairs,
      picked: [],
    };
    return { images, view };
  },
  play(state, place) {
    const { view } = state;
    const index = indexAt(view, place);
    if (index < 0) {
      return refuse(`${place} is off the board (a1 to ${placeAt(view, view.cards.length - 1)}).`);
    }
    const card = itemAt(view.cards, index);
    if (card.state === "turned") return refuse(`${place} is already turned: pick another.`);
    if (card.state === "removed") return refuse(`${place} is already removed: pick another.`);
    return pick(state, index);
  },
  view: ({ view }) => view,
  toMove: ({ view }) => view.turn,
  result: ({ view }) => resultOf(view),
  parseMove(text) {
    const [, letter, row] = /^([a-z]) ?(\d{1,3})$/.exec(text.trim().toLowerCase()) ?? [];
    if (letter === undefined) return refuse("Type a letter and a number, such as b2.");
    return `${letter}${Number(row)}`;
  },
  formatMove: (place) => place,
};
