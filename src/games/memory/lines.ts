import type { Lines, Position } from "../../contract/lines.ts";
import { itemAt } from "../../engine/lists.ts";
import { alignColumns } from "../../text/layout.ts";
import { count } from "../../text/phrases.ts";
import { deckFor } from "./decks.ts";
import { gamesWon, rivalryOf } from "./family/rivalries.ts";
import { columnLetter, pairsOn, placeAt } from "./rules/board.ts";
import { withDefaults } from "./rules/options.ts";
import { levelOf } from "./rules/players.ts";
import { type Memory, openPlace, type Verdict, type View } from "./rules/rules.ts";
import {
  does,
  endingOf,
  expectedOn,
  goesAgain,
  shownName,
  turnsCard,
  whoseTurn,
} from "./wording.ts";

export function nameOf({ players }: View, seat: number): string {
  return itemAt(players, seat).name;
}

export function imageName({ options }: Position<Memory>, image: number): string {
  return deckFor(withDefaults(options).deck).picture(image).name;
}

/** Each card names its own place, so that a listener need not count columns. */
function boardLines(position: Position<Memory>): string[] {
  const { view } = position;
  const cells = view.cards.map(({ state, image }, index) => {
    const place = placeAt(view, index);
    if (image === null) return place;
    return state === "removed" ? "--" : `${place}=${imageName(position, image)}`;
  });
  const rows = Array.from({ length: view.rows }, (_, y) => [
    `Row ${y + 1}:`,
    ...cells.slice(y * view.columns, (y + 1) * view.columns),
  ]);
  return alignColumns(rows);
}

export function scoreLine({ players, turns, pairsLeft }: View): string {
  const left = `${count(pairsLeft, "pair")} left.`;
  if (players.length === 1) return `${count(turns, "turn")} taken, ${left}`;
  return `${scoreList(players)}. ${left}`;
}

export function scoreList(players: View["players"]): string {
  return players.map(({ name, score }) => `${does(name, "have", "has")} ${score}`).join(", ");
}

export function personToMove({ options, view }: Position<Memory>): boolean {
  return !levelOf(itemAt(withDefaults(options).players, view.turn));
}

/** The board is for a person about to choose, and would only bury a computer's moves. */
function situation(position: Position<Memory>): string[] {
  return personToMove(position) ? ["", ...boardLines(position), scoreLine(position.view)] : [];
}

function verdictLine(view: View, { type, player }: Verdict): string {
  if (type === "matched") return view.pairsLeft > 0 ? goesAgain(nameOf(view, player)) : "A pair!";
  const next = view.players.length > 1 ? ` ${whoseTurn(nameOf(view, view.turn))}.` : "";
  return `No match: both go back.${next}`;
}

/** The card that a move turned, and how the turn ended if it did. */
export function newsOf(position: Position<Memory>, events: readonly Memory["event"][]): string[] {
  const { view } = position;
  const verdict = events.find((event) => "player" in event);
  const mover = nameOf(view, verdict?.player ?? view.turn);
  const shown = events
    .filter((event) => event.type === "turned")
    .map(({ place, image }) => turnsCard(mover, place, imageName(position, image)));
  return verdict ? [...shown, verdictLine(view, verdict)] : shown;
}

export const lines: Lines<Memory> = {
  opening(position) {
    const { view } = position;
    const grid = `columns a to ${columnLetter(view.columns - 1)} and rows 1 to ${view.rows}`;
    const aim = `Take as few turns as you can. A perfect memory averages ${expectedOn(view)}.`;
    return [
      `Memory: ${pairsOn(view)} pairs, in ${grid}.`,
      `Type a place, such as a1, to turn its card${position.inRoom ? "" : ", or ? for a hint"}.`,
      "The board lists the cards that are left, with -- for one that is gone.",
      view.players.length === 1 ? aim : `${whoseTurn(nameOf(view, view.turn))}.`,
      ...situation(position),
    ];
  },
  prompt: ({ view }) =>
    `${whoseTurn(nameOf(view, view.turn))}, ${openPlace(view) ? "second" : "first"} card: `,
  after(position, events) {
    const nextTurn = position.view.picked.length === 2 && position.view.pairsLeft > 0;
    return [...newsOf(position, events), ...(nextTurn ? situation(position) : [])];
  },
  ending({ view }, result) {
    const scores = view.players.length > 1 ? [`Final score: ${scoreList(view.players)}.`] : [];
    return ["", ...scores, ...endingOf(view, result)];
  },
  progress: ({ view }, digest) => gamesWon(rivalryOf(digest, view.players), shownName),
};
