import { expect, test } from "vitest";
import { arcadeContext, typedLines } from "../../../test/support/arcade.ts";
import { Match } from "../../engine/match.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { withMenuSession } from "../../session/menu-session.ts";
import { playPlain } from "../../session/plain.ts";
import { runPlainMenu } from "./menu.ts";

const drawings = /[─-▟]/;

async function session(context, ...lines) {
  const terminal = typedLines(...lines);
  await runPlainMenu(context, terminal);
  return terminal.said.join("\n");
}

async function play(context, name, flags, ...lines) {
  const terminal = typedLines(...lines);
  const game = { manifest: manifestNamed(name), flags };
  await withMenuSession(context, game, (opened) => playPlain(opened, terminal));
  return terminal.said.join("\n");
}

test("a number opens a game, quit comes back, and the save is then number 0", async () => {
  const said = await session(await arcadeContext(), "2", "e", "quit", "help", "nine", "quit");
  expect(said).toMatch(/2\. hangman[\s\S]*0\. continue: Go on with your game of hangman/);
  expect(said).toContain('The menu has no "nine"');
});

test("a screen reader hears the statistics, the daily and a replay with no drawings", async () => {
  const context = await arcadeContext({ flags: { spoken: true } });
  await play(context, "hangman", { word: "ox" }, "o", "x");
  const said = await session(context, "stats", "1", "daily", "", "replays", "1");
  expect(said).toContain("Hangman: 1 game played, 1 won");
  expect(said).toContain("hangman: not played yet.");
  expect(said).toMatch(/1\. hangman, 03-09 12:00.*: won, 0 missed[\s\S]*You won/);
  expect(said).not.toMatch(drawings);
});

test("a screen reader hears the ladder, the top ten and the words to practise", async () => {
  const results = [
    { game: "hangman", outcome: "lost", details: { word: "yacht" } },
    { game: "chase", outcome: "won", figures: { rung: 1, moves: 5, par: 4 } },
    { game: "maze", figures: { score: 1200, level: 2 } },
  ];
  const context = await arcadeContext({ results, flags: { spoken: true } });
  const about = (choice) => session(context, "stats", choice);
  expect(await about("1")).toContain("have not won since: yacht.");
  expect(await about("2")).toContain("The ladder: 1 of 12 rungs won, with 2 stars.");
  expect(await about("3")).toContain("1. 1,200 points, level 2.");
});

test("a room's players are offered no hint", async () => {
  for (const [name, options] of [
    ["hangman", { word: "ox" }],
    ["memory", {}],
  ]) {
    const { rules, lines, spoken } = await manifestNamed(name).load();
    const { view } = new Match(rules, options, "seed");
    for (const { opening } of [lines, spoken]) {
      expect(opening({ options, view }).join()).toContain("hint");
      expect(opening({ options, view, inRoom: true }).join()).not.toContain("hint");
    }
  }
});

test("an old daily game is not offered, but is kept, since the clock may be wrong", async () => {
  const context = await arcadeContext();
  const slots = () => context.store.saves().map(({ slot }) => slot);
  await play(context, "chase", { seed: "2026-03-01" }, "up");
  expect(slots()).toEqual(["2026-03-01"]);
  expect(await session(context)).not.toContain("continue");
  await play(context, "chase", { seed: "2026-03-08" }, "up");
  await play(context, "chase", { daily: true }, "up");
  expect(slots().sort()).toEqual(["2026-03-01", "2026-03-08", "2026-03-09"]);
  expect(await session(context)).toContain("Go on with your daily game of chase");
});

test("two people hear their head-to-head score, and the replays name the winner", async () => {
  const context = await arcadeContext();
  const turns = ["a1", "b1", "a1", "a2", "a1", "b2", "b1", "a2", "b1", "b2", "a2", "b2"];
  const flags = { players: "Ann,Bob", size: "2x2", seed: "1", spoken: true };
  await play(context, "memory", flags, ...turns);
  expect(await play(context, "memory", flags, ...turns)).toMatch(
    /Games won: Ann (2, Bob 0|0, Bob 2)/,
  );
  expect(await session(context, "replays")).toMatch(/1\. memory.*(Ann beat Bob|Bob beat Ann)/);
});

test("a setting is changed by the start of its value", async () => {
  const context = await arcadeContext();
  await session(context, "settings", "col", ...Array(8).fill(""));
  expect(context.platform.storage.read("config.toml")).toContain('theme = "colour-blind"');
});

test("help explains and quit stops, and neither is a move", async () => {
  const context = await arcadeContext();
  const said = await play(context, "chase", {}, "help", "QUIT", "up");
  expect(said).toContain("undo to take a move back");
  expect(context.store.saves()).toEqual([]);
});

test("a text that is the word help can still be typed", async () => {
  const said = await play(await arcadeContext(), "typing", { text: "help" }, "help");
  expect(said).toContain("Word accuracy: 100%");
});
