import { expect, test } from "vitest";
import { Match } from "./match.ts";
import { refuse } from "./rules.ts";

/** Three rolls of a large die. A cheat draws a number before it is refused. */
const dice = {
  undoable: true,
  start: () => [],
  play(rolls, move, random) {
    const roll = random.integer(1, 1e9);
    if (move === "cheat") return refuse("No cheating.");
    return { state: [...rolls, roll], events: [{ type: "rolled", roll }] };
  },
  view: (rolls) => rolls,
  toMove: () => 0,
  result: (rolls) => (rolls.length === 3 ? { rolls } : undefined),
  parseMove: (text) => text,
  formatMove: (move) => move,
};

function played(entries) {
  const match = new Match(dice, {}, "seed");
  for (const entry of entries) match.apply(entry);
  return match;
}

test("a refused move changes nothing and draws no random number", () => {
  const match = played(["roll", "cheat", "roll"]);
  expect(match.log).toEqual(["roll", "roll"]);
  expect(match.state).toEqual(played(["roll", "roll"]).state);
  expect(match.helped).toBe(false);
});

test("an undo takes back a move and its events, marks the match, and rolls nothing new", () => {
  const match = played(["roll", "roll", { mark: "undo" }, "roll"]);
  expect(match.events).toEqual(played(["roll", "roll"]).events);
  expect(match.helped).toBe(true);
  expect(played(match.log).state).toEqual(match.state);
});

test("nothing can be undone at the start, or played after the end", () => {
  expect(played([]).apply({ mark: "undo" })).toEqual(refuse("There is no move to undo."));
  expect(played(["roll", "roll", "roll"]).apply("roll")).toEqual(refuse("The game is over."));
});
