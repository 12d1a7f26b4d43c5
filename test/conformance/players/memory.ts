import { placeAt } from "../../../src/games/memory/rules/board.ts";

export const samples = [
  {},
  { size: "2x2", players: "Ann" },
  { size: "4x3", players: "Ann,Bob", deck: "letters" },
  { size: "8x8", players: "cpu:easy,cpu:easy,cpu:fair,cpu:perfect" },
  { size: "1x10", players: `${"日本語".repeat(80)},cpu:perfect` },
  { size: "10x10", players: `${"Wilhelmina ".repeat(20)},Zoë,cpu:greedy,Bob`, deck: "emoji" },
];

/** Any place, a few of them off the board. */
export function randomMove(random, view) {
  return placeAt(view, random.integer(0, view.cards.length));
}

export function randomIntents(random, view) {
  const left = view.cards.flatMap(({ state }, index) => (state === "unturned" ? index : []));
  return [{ type: "pick", place: placeAt(view, random.pick(left)) }];
}
