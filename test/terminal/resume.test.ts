import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, runJson } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

test.each([
  [["hangman", "--word", "queue"], "u", "Guessed: u", { pattern: "_u_u_" }],
  [["chase"], "iil", "moves 3", { player: { x: 22, y: 6 } }],
  [["memory", "--players", "Ann,Bob", "--seed", "1"], "a1c1", "Bob's turn", { turn: 1 }],
])("after kill -9, %j goes on from the last move shown", async (args, typed, shown, view) => {
  const session = open(args);
  await session.until("F1 help");
  await session.press(typed, shown);
  session.kill("SIGKILL");
  await session.exited();
  expect(runJson(["resume", args[0]], [], { home: session.home })).toMatchObject([{ view }]);
});

test("a hint is remembered across a resume, and the finished game leaves no save", () => {
  const { home } = run(["chase"], { input: ["?", "up", "up", "up"] });
  const rest = [...Array(9).fill("right"), ...Array(4).fill("down"), ...Array(11).fill("left")];
  expect(run(["resume"], { home, input: rest }).stdout).toContain("No record: played with help");
  expect(jsonLines(readFileSync(join(home, "history.jsonl"), "utf8"))).toMatchObject([
    { outcome: "won", helped: true },
  ]);
  expect(existsSync(join(home, "saves/chase.jsonl"))).toBe(false);
});

test("a torn last move costs that move, with a warning, and later ones are saved whole", () => {
  const { home } = run(["hangman", "--word", "queue"], { input: ["u"] });
  appendFileSync(join(home, "saves/hangman.jsonl"), '"e');
  expect(run(["resume"], { home, input: ["q"] }).stderr).toContain("line 3: the line is damaged");
  expect(runJson(["resume", "hangman"], [], { home })[0].view.pattern).toBe("qu_u_");
});

test("the menu offers to continue, and Ctrl+N asks before the save is lost", async () => {
  const { home } = run(["hangman", "--word", "queue"], { input: ["u"] });
  const session = open([], { home });
  await session.until("Go on with your game of hangman");
  await session.press(keys.enter, "Guessed: u");
  await session.press(keys.ctrl("n"), "New game?");
  await session.press("n", () => !session.text.includes("New game?"));
  await session.press("e", "Guessed: e u");
  await session.press(`${keys.ctrl("n")}y`, () => !session.text.includes("Guessed: e u"));
  expect(existsSync(join(home, "saves/hangman.jsonl"))).toBe(false);
});

test("a new game warns of the save that it would replace, and leaves it until a move is made", async () => {
  const { home } = run(["hangman", "--word", "queue"], { input: ["u"] });
  const session = open(["hangman"], { home });
  await session.until("replaces your saved game");
  session.send(keys.ctrl("q"));
  await session.exited();
  expect(runJson(["resume", "hangman"], [], { home })[0].view.pattern).toBe("_u_u_");
});

test("a retry keeps the mark of a hint", async () => {
  const session = open(["chase"]);
  await session.until("moves 0");
  await session.press("?", "Hint:");
  await session.press(
    `i${keys.ctrl("r")}iiilllllllllkkkkjjjjjjjjjjj`,
    "No record: played with help",
  );
});

test("Ctrl+C in the plain face is no failure, and says how to go on", async () => {
  const session = open(["hangman", "--word", "queue", "--plain"]);
  await session.until("Your guess:");
  await session.press("u\r", "_u_u_");
  await session.press(keys.ctrl("c"), /^Saved. To go on: coinop resume hangman$/m);
  expect(await session.exited()).toBe(0);
});
