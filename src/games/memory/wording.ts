// Sentences that full screen and plain mode share.
import { capitalised, count, listed } from "../../text/phrases.ts";
import { expectedTurns } from "./bots/odds.ts";
import { type Board, type Place, pairsOn } from "./rules/board.ts";
import { you } from "./rules/players.ts";
import type { Result } from "./rules/rules.ts";

function isYou(name: string): boolean {
  return name.toLowerCase() === you.toLowerCase();
}

/** A player as sentences name them: `cpu:easy 2` is `Easy computer 2`. */
export function shownName(name: string): string {
  return name.replace(/^cpu:(\w+)/, (_, level: string) => `${capitalised(level)} computer`);
}

/** `Ann wins`, but `You win`. */
export function does(name: string, verb: string, thirdPerson = `${verb}s`): string {
  return `${shownName(name)} ${isYou(name) ? verb : thirdPerson}`;
}

export function whoseTurn(name: string): string {
  return isYou(name) ? "Your turn" : `${shownName(name)}'s turn`;
}

export function turnsCard(name: string, place: Place, picture: string): string {
  return `${does(name, "turn")} ${place}: ${picture}.`;
}

export function goesAgain(name: string): string {
  return `A pair! ${does(name, "go", "goes")} again.`;
}

/** The turns that a perfect memory takes on average, as they are shown. */
export function expectedOn(board: Board): string {
  return expectedTurns(pairsOn(board)).toFixed(1);
}

function comparison(turns: number, expected: string): string {
  const extra = turns - Number(expected);
  if (extra === 0) return "This game took just as many.";
  return `This game took ${Math.abs(extra).toFixed(1)} ${extra < 0 ? "fewer" : "more"}.`;
}

/** A headline, and what follows it. */
export function endingOf(board: Board, { winners, scores, turns }: Result): [string, ...string[]] {
  if (scores.length === 1) {
    const expected = expectedOn(board);
    return [
      `Cleared in ${count(turns, "turn")}!`,
      `A perfect memory averages ${expected}.`,
      comparison(turns, expected),
    ];
  }
  const pairs = count(Math.max(...scores), "pair");
  const names = listed(winners.map(shownName), "and");
  if (winners.length > 1) return ["A draw!", `${names} have ${pairs} each.`];
  return [`${does(names, "win")}!`, `${pairs} of ${pairsOn(board)}, after ${turns} turns.`];
}
