// What typing remembers from one run to the next.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, runJson, scratchFile, scratchFolder } from "../support/run.ts";
import { keys, open, sleep } from "../support/terminal.ts";

const historyIn = (home) => jsonLines(readFileSync(join(home, "history.jsonl"), "utf8"));

async function start(args, home, wanted = "Ctrl+N") {
  const session = open(["typing", ...args], { home });
  await session.until(wanted);
  return session;
}

async function quit(session) {
  session.send(keys.ctrl("q"));
  expect(await session.exited()).toBe(0);
}

test("the mode chosen on screen is remembered, and gives way to a file or a flag", async () => {
  const home = scratchFolder();
  const first = await start([], home, "passage");
  await first.press(keys.right, "0:30");
  await first.press(keys.up, "1:00");
  await first.press(keys.f3, "Sudden death");
  await first.press(`${keys.down}${keys.down}${keys.right}${keys.enter}`, "Spanish words");
  await quit(first);

  expect((await start([], home)).rows[0]).toContain("time 60 es");
  expect((await start(["--count", "5"], home)).rows[0]).toContain("count 5 es");
  expect((await start([scratchFile("a.txt", "my words")], home)).rows[0]).toContain(
    "passage short",
  );
});

test("a book goes on from its bookmark, which only a finished passage moves", async () => {
  const home = scratchFolder();
  const sentences = Array.from({ length: 150 }, (_, index) => `This is sentence ${index} of it.`);
  const book = scratchFile("book.txt", sentences.join("\n"));
  const opening = () => runJson(["typing", book], [], { home })[0].view.text;
  const first = opening();
  const session = await start([book], home, "book.txt, 0% done");
  await session.press(first, "Consistency");
  const second = opening();
  expect(sentences.join(" ").startsWith(`${first} ${second}`)).toBe(true);

  await session.press(keys.ctrl("n"), second.slice(0, 26));
  await session.press(keys.tab, () => !session.text.includes(second.slice(0, 26)));
  await quit(session);
  expect(opening()).toBe(second);
});

test("an honest round is a record, a ghost to race, and a replay", async () => {
  const home = scratchFolder();
  const args = ["--text", "go on", "--pace", "best"];
  const session = await start(args, home, "No best run to race yet");
  await session.press("g", "100% right");
  await sleep(1000);
  await session.press("o on", "Your first record");
  const [result] = historyIn(home);
  expect(result).toMatchObject({ mode: "passage short", figures: { accuracy: 100 } });
  expect(result.unranked).toBeUndefined();

  await session.press(keys.ctrl("r"), "paced");
  const { x, y } = session.find("go on");
  await session.press("g", () => session.cell(x + 5, y).inverse);

  const replay = open(["replay", "last"], { home });
  await replay.until(`${result.figures.wpm.toFixed(2)} wpm`);
});

test("line entry at a terminal has records of its own", async () => {
  const home = scratchFolder();
  const session = await start(["--plain", "--text", "go on"], home, "go on");
  await session.press("go on\r", "Another text?");
  expect(session.find("Word accuracy: 100%").y).toBe(session.find("go on").y + 3);
  expect(historyIn(home)).toMatchObject([{ mode: "line short" }]);
  session.send("n\r");
  expect(await session.exited()).toBe(0);
});
