import { expect, test } from "vitest";
import { arcadeContext, typedLines } from "../../../test/support/arcade.ts";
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

test("the list of replays names the winner of two people", async () => {
  const context = await arcadeContext();
  const turns = ["a1", "b1", "a1", "a2", "a1", "b2", "b1", "a2", "b1", "b2", "a2", "b2"];
  await play(context, "memory", { players: "Ann,Bob", size: "2x2", seed: "1" }, ...turns);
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
