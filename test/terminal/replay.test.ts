import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { recentReplays } from "../../src/session/records/replays.ts";
import { run, runJson, scratchFile, scratchFolder } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

function replayOf(header, ...moves) {
  const lines = [{ format: 1, seed: "s", ...header }, ...moves].map((each) => JSON.stringify(each));
  return scratchFile("replay.jsonl", lines.join("\n"));
}

test("a recording plays in another home, without the list that it was made from", () => {
  const list = scratchFile("list.txt", "ally\nbeta\ncool\ndeal\nelse\nflew\ngood\nhope\n");
  const record = join(scratchFolder(), "game.jsonl");
  const played = runJson(
    ["hangman", "--evil", "--words", list, "--record", record],
    [..."eoalcgdbty"],
  );
  rmSync(list);
  expect(readFileSync(record, "utf8")).not.toContain(list);
  expect(runJson(["replay", record])).toEqual(played);
});

test("--record replaces an earlier replay, but no other file", () => {
  const list = scratchFile("list.txt", "precious\n");
  expect(run(["hangman", "--words", list, "--record", list])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not a replay"),
  });
  expect(readFileSync(list, "utf8")).toBe("precious\n");

  const earlier = join(scratchFolder(), "game.jsonl");
  run(["walk", "--record", earlier]);
  run(["turnstile", "--record", earlier], { input: ["c"] });
  expect(runJson(["replay", earlier]).at(-1).view).toEqual({ state: "unlocked" });
});

test("the viewer plays, pauses, steps both ways and changes speed", async () => {
  const { home } = run(["hangman", "--word", "cat"], { input: [..."czat"] });
  const session = open(["replay"], { home });
  await session.until("hangman replay");
  await session.press("\x1b[H", /paused.*move 0 of 4/);
  await session.press(keys.right.repeat(3), "Guessed: a c z");
  await session.press(keys.left, "Guessed: c z");
  await session.press(keys.up.repeat(3), "8×");
  await session.press(" ", "You won!");
  session.send(keys.escape);
  expect(await session.exited()).toBe(0);
});

test("the menu lists the replays and the statistics", async () => {
  const { home } = run(["hangman", "--word", "cat"], { input: [..."cat"] });
  const session = open([], { home });
  await session.until("F1 help");
  const click = (text) => keys.click(session.find(text).x, session.find(text).y);
  await session.press(click("replays"), /hangman.*won/);
  await session.press(keys.enter, "hangman replay");
  await session.press(keys.escape, "Replays");
  await session.press(keys.escape, "Enter open");
  await session.press(click("stats"), /hangman +1 +1 /);
  await session.press(keys.right, "1 game played, 1 won");
});

test("the recent replays are kept, and that of a best however old", () => {
  const win = [..."iiilllllllllkkkkjjjjjjjjjjj"];
  const { home } = run(["chase"], { input: win });
  const folder = join(home, "replays");
  const [best] = readdirSync(folder);
  for (let index = 100; index < 220; index++) {
    copyFileSync(join(folder, best), join(folder, `29990101T000000${index}Z-chase-later.jsonl`));
  }
  run(["chase"], { home, input: win });
  expect(readdirSync(folder)).toHaveLength(recentReplays + 1);
  expect(readdirSync(folder)).toContain(best);
});

test.each([
  [{ game: "memory", options: { columns: 1e9, rows: 2 } }, "options cannot be played"],
  [{ game: "hangman", options: { words: "/etc/passwd" } }, "options cannot be played"],
  [{ game: "typing", options: { pool: ["a"], time: 1e12 } }, "options cannot be played"],
  [{ game: "constructor", options: {} }, "no game called"],
  [{ game: "walk", options: {}, format: 99 }, "from a newer coinop"],
  [{ game: "walk", options: {} }, "line 2: the move is refused"],
])("a stranger's replay with the header %j is refused", (header, cause) => {
  expect(run(["replay", replayOf(header, "\x1b[2J")])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a stranger's text never reaches the terminal as a sequence", async () => {
  const hostile = "one \x1b]0;owned\x07two \x9b2Jthree";
  const options = { text: hostile, source: hostile, note: hostile, mode: hostile };
  const file = replayOf({ game: "typing", options }, "0 o");
  const session = open(["replay", file]);
  await session.until("ended");
  const outputs = [
    session.output,
    run(["replay", file]).stdout,
    run(["replay", file, "--json"]).stdout,
  ];
  for (const sequence of ["\x1b]", "\x07", "\x9b"])
    expect(outputs.join("")).not.toContain(sequence);
});

test("a replay that is too long to watch is refused by its limit", async () => {
  const header = JSON.stringify({ format: 1, game: "turnstile", seed: "s", options: {} });
  const file = scratchFile("long.jsonl", `${header}\n${'"coin"\n'.repeat(100_001)}`);
  const session = open(["replay", file], { columns: 200 });
  expect(await session.exited()).toBe(2);
  expect(session.text).toContain("the limit for watching is 100,000");
});
