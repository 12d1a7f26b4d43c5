// Memory for a screen reader: the news first, and sentences in place of the board.
import type { Lines, Position } from "../../contract/lines.ts";
import { listed } from "../../text/phrases.ts";
import { imageName, lines, nameOf, newsOf, personToMove, scoreLine, scoreList } from "./lines.ts";
import { columnLetter, pairsOn, placeAt } from "./rules/board.ts";
import { cardAt, type Memory, openPlace, type View } from "./rules/rules.ts";
import { endingOf, whoseTurn } from "./wording.ts";

/** The cards that are gone, or those that are left once they are fewer. */
function boardSentences(view: View): string[] {
  const placesWhere = (removed: boolean) =>
    view.cards.flatMap(({ state }, index) =>
      (state === "removed") === removed ? placeAt(view, index) : [],
    );
  const [gone, left] = [placesWhere(true), placesWhere(false)];
  if (gone.length === 0) return [];
  if (gone.length < left.length) return [`The cards at ${listed(gone, "and")} are gone.`];
  return [`The cards left are ${listed(left, "and")}.`];
}

function openCardSentences(position: Position<Memory>): string[] {
  const open = openPlace(position.view);
  const image = open && cardAt(position.view, open).image;
  return image ? [`The card at ${open} is turned: ${imageName(position, image)}.`] : [];
}

export const spoken: Lines<Memory> = {
  ...lines,
  opening(position) {
    const { view } = position;
    const hint = position.inRoom ? "" : " Type a question mark for a hint.";
    return [
      `Memory, with ${pairsOn(view)} pairs.`,
      `The columns are a to ${columnLetter(view.columns - 1)}, and the rows are 1 to ${view.rows}.`,
      `Type a place, such as a1, to turn its card.${hint}`,
      ...(view.turns > 0 ? [scoreLine(view), ...boardSentences(view)] : []),
      ...openCardSentences(position),
      `${whoseTurn(nameOf(view, view.turn))}.`,
    ];
  },
  after(position, events) {
    const { view } = position;
    const news = newsOf(position, events);
    if (view.picked.length < 2 || view.pairsLeft === 0 || !personToMove(position)) return news;
    return [...news, scoreLine(view), ...boardSentences(view)];
  },
  ending: ({ view }, result) => [
    ...endingOf(view, result),
    ...(view.players.length > 1 ? [`Final score: ${scoreList(view.players)}.`] : []),
  ],
};
