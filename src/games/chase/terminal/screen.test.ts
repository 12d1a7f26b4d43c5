import { expect, test } from "vitest";
import { hostScreen } from "../../../../test/support/screen-host.ts";
import { Match } from "../../../engine/match.ts";
import { game } from "../game.ts";
import { rungLayout } from "../rules/ladder.ts";

function hosted(options, settings) {
  return hostScreen("chase", game, new Match(game.rules, options, "seed"), settings);
}

test("the shade is the cells on which a move ends the game", () => {
  const { text, press } = hosted(rungLayout(1));
  const around = (top, left, size) =>
    text({ width: 42, height: 22 })
      .split("\n")
      .slice(top, top + size)
      .map((row) => row.slice(left, left + size));
  expect(around(9, 25, 4)).toEqual(["░░░░", "░@░░", "░░░░", "░░░░"]);
  expect(text({ width: 42, height: 22 }).match(/░/g)).toHaveLength(15);
  press("right right");
  expect(around(9, 23, 3)).toEqual(["░░░", "░@░", "░░░"]);
});

test("Ctrl+R asks before it drops a game in progress", () => {
  const { press, requests } = hosted({});
  press("ctrl+r up up ctrl+r");
  expect(requests.map(({ kind }) => kind)).toEqual(["choose"]);
  const [, answer] = requests[0].args;
  answer(false);
  expect(requests).toHaveLength(1);
  answer(true);
  expect(requests[1].kind).toBe("restart");
});

test("a win in par shows three stars, which the list of layouts then has", () => {
  const { press, pass, text, screen, requests } = hosted(rungLayout(1), { animated: true });
  press("в в в в");
  pass(5000);
  expect(screen.wakeAt()).toBeUndefined();
  expect(text()).toMatch(/You won![\s\S]*\* \* \*/);
  press("tab");
  expect(requests[0].args[0].choices[0]).toMatchObject({ note: "* * *", answer: { rung: 1 } });
});

test("a rung that had help before it was resumed wins one star", () => {
  const match = new Match(game.rules, rungLayout(1), "seed");
  for (const entry of ["up", { mark: "undo" }]) match.apply(entry);
  const { press, text } = hostScreen("chase", game, match);
  press("right right right right");
  expect(text()).toContain("You won!");
  expect(text()).not.toContain("* *");
});

test("z and q steer as they do on an AZERTY keyboard", () => {
  const { press, match } = hosted({});
  press("z q");
  expect(match.log).toEqual(["up", "left"]);
});

test("the panel is in a player's words", () => {
  const { press, text } = hosted(rungLayout(1));
  press("right right");
  expect(text({ width: 100, height: 22 })).toMatch(/working[\s\S]*9 turns/);
  expect(text({ width: 100, height: 22 })).not.toContain("using");
});

test("a screen reader hears which moves are fatal, and where things are", () => {
  const match = new Match(game.rules, { player: { x: 4, y: 1 } }, "seed");
  expect(game.spoken.opening(match).at(-1)).toBe(
    "Going left gets you caught. The enemy is 3 left. The potion is 10 down and 25 right. A wall stops you going up.",
  );
});
