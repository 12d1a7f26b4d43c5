import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogue } from "../../src/games/catalogue.ts";
import * as library from "../../src/index.ts";
import { deal } from "../support/games.ts";
import { run, runJson, scratchFile } from "../support/run.ts";

const { replayMatch, rules, startMatch } = library;

test("the exports are those that have been promised", () => {
  expect(Object.keys(library).sort()).toEqual(
    [
      ...["defineMachine", "drawFigurine", "finished", "isRefused", "replayMatch", "revealLetter"],
      ...["rules", "scoreTyping", "seededRandom", "showGameState", "startMatch"],
      ...["accepts", "equals", "minimal", "printMachine", "readDot", "readJflap", "readMachine"],
      ...["readMermaid", "readRegex", "readTable"],
    ].sort(),
  );
});

test.each(catalogue.map((manifest) => [manifest.name, manifest]))(
  "%s starts in the library as it does in the arcade",
  async (name, manifest) => {
    const { game, match } = await deal(manifest);
    expect(rules[name]).toBe(game.rules);
    expect(startMatch(name, match.options, match.seed).view).toEqual(
      JSON.parse(JSON.stringify(match.view)),
    );
  },
);

test("the library and the command read each other's replays", () => {
  const match = startMatch("memory", { columns: 2, rows: 2, players: ["Ann"] }, "seed");
  match.play("a1");
  const lines = runJson(["replay", scratchFile("ours.jsonl", match.record())]);
  expect(lines.at(-1).view).toEqual(match.view);

  const record = scratchFile("theirs.jsonl", "");
  run(["hangman", "--word", "cab", "--record", record], { input: ["a", "b", "c"] });
  const text = readFileSync(record, "utf8");
  expect(replayMatch(text).result).toEqual({ outcome: "won", word: "cab" });
  expect(() => replayMatch(`${text}"d"\n`)).toThrow("line 5: the move is refused");
});

test("nothing that a caller does reaches into a match", () => {
  const match = startMatch("chase", undefined, 42);
  match.view.player.x = 3;
  expect(match.play(5)).toEqual({ refused: "A move is a string." });
  match.play("up");
  expect(replayMatch(match.record()).view).toEqual(match.view);
  expect(match.view.player).toMatchObject({ x: 20, y: 8 });
});

test("a wrong name or option is refused by name", () => {
  expect(() => startMatch("hangmen", {})).toThrow("Did you mean hangman?");
  expect(() => startMatch("hangman", { word: "cat", tries: 0 })).toThrow("tries");
  expect(() => startMatch("memory", { size: "4x4" })).toThrow('no option "size"');
  expect(() => startMatch("memory", { columns: 5, rows: 5 })).toThrow("25");
});

test.each([
  ["a game's name", () => startMatch({ game: "hangman" })],
  ["no name", () => startMatch()],
  ["options", () => startMatch("hangman", { word: 1n })],
  ["a replay", () => replayMatch({})],
  ["a machine's text", () => library.readMachine(7)],
  ["a machine", () => library.minimal("regex:a")],
  ["a string", () => library.accepts(library.readRegex("a"))],
])("a value of the wrong type for %s is an InputError", (_what, call) => {
  expect(call).toThrow(expect.objectContaining({ name: "InputError" }));
});

test("machines are read, run, compared and minimised, those of defineMachine too", () => {
  const { accepts, defineMachine, equals, minimal, printMachine, readJflap, readRegex } = library;
  const odd = defineMachine({
    name: "odd",
    states: ["even", "odd"],
    events: ["a"],
    final: ["odd"],
    table: { even: { a: "odd" }, odd: { a: "even" } },
  });
  expect([accepts(odd, "aaa"), accepts(odd, ["a", "a"])]).toEqual([true, false]);
  expect(equals(odd, readRegex("a*"))).toEqual({ equal: false, counterexample: "" });
  const small = minimal(readRegex("a(aa)*+aaa"));
  expect(small.rows).toHaveLength(2);
  expect(equals(odd, readJflap(printMachine(small, "jff"))).equal).toBe(true);
});

test("the types need no other package, since a user of the library has none", () => {
  const files = readdirSync("dist/types", { recursive: true }).filter((file) => /\.ts$/.test(file));
  const needsPackage = (file) =>
    /(from |import\()"[^.]/.test(readFileSync(`dist/types/${file}`, "utf8"));
  expect(files).toContain("index.d.ts");
  expect(files.filter(needsPackage)).toEqual([]);
});
