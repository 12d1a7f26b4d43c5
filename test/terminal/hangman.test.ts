// Hangman in full screen, in a real pty.
import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { scratchFile } from "../support/run.ts";
import { green, keys, open, red } from "../support/terminal.ts";

async function started(args, options) {
  const session = open(["hangman", ...args], options);
  await session.until("Esc menu");
  return session;
}

function cellAfter(session, text, columns) {
  const { x, y } = session.find(text);
  return session.cell(x + columns, y);
}

test("shows hits, misses and refusals, and an arrow is no guess", async () => {
  const session = await started(["--word", "well-known"]);
  expect(session.text).toContain("9 letters");
  await session.press(`${keys.up}${keys.f3}z`, "No z.");
  await session.press("z", "You already guessed that!");
  await session.press("1", "Error: must be a-z");
  await session.press("L", "Yes, there");
  expect(session.text).toContain("Tries left: 5");
  expect(cellAfter(session, "Guessed: l z", 9).colour).toBe(green);
  expect(cellAfter(session, "Guessed: l z", 11).colour).toBe(red);
});

test("without colour, a hit differs from a miss", async () => {
  const session = await started(["--word", "cab"], { env: { NO_COLOR: "1" } });
  await session.press("ad", /a +b +c +× +e/);
  expect(cellAfter(session, "a     b     c", 0)).toMatchObject({
    inverse: true,
    colour: undefined,
  });
});

test("an accent sent after its letter is no second guess", async () => {
  const session = await started(["--word", "café"]);
  await session.press(`e\u0301${keys.f2}`, /hangman.round.*Yes, there/s);
  expect(session.text).not.toContain("Error");
});

test("a loss shows the word and the review, which stay up until the next word", async () => {
  const words = scratchFile("list.txt", "cat\ndog\n");
  const session = await started(["--word", "queue", "--words", words, "--tries", "2"]);
  await session.press(`eab${keys.enter}x`, /could fit.*You lose!\s+The word was: queue/s);
  expect(session.text).toMatch(/not in the solver's list.*- +a miss/s);
  await session.press(keys.ctrl("n"), "own list · 3 letters");
});

test("a lost word that is too long for tiles marks the letters that were not found", async () => {
  const session = await started(["--word", "honorificabilitudinitatibus", "--tries", "1"]);
  await session.press("z", "You lose!");
  expect(cellAfter(session, "h o n o r", 0)).toMatchObject({ colour: red, underline: true });
});

test("a hint is lit on the board, and the win then sets no record", async () => {
  const session = await started(["--words", scratchFile("list.txt", "cat\n")]);
  await session.press("?", "1 word still fits.");
  expect(session.text).toContain("[a]");
  await session.press("cat", "No record: played with help");
  await session.until("You won!");
});

test("a guess does not wait for a long search, and drops it", async () => {
  const random = seededRandom("list");
  const letters = [..."abcdefghijklmnopqrstuvwxy"];
  const words = Array.from({ length: 15_000 }, () => random.shuffle(letters).slice(0, 5).join(""));
  const session = await started(["--words", scratchFile("list.txt", words.join("\n"))]);
  await session.press("?z", "No z.");
  expect(session.output).not.toContain("Hint:");
});

test("a long review scrolls", async () => {
  const session = await started(["--word", "abcdefghijklm"]);
  await session.press("abcdefghijklm", "▼");
  await session.press(keys.down.repeat(3), "m hit");
  expect(session.text).not.toContain("b hit");
});

test("a secret of the greatest length shows whole", async () => {
  const session = await started(["--word", `${"a".repeat(30)} ${"日".repeat(69)}`]);
  await session.press("a日", "You won!");
  expect(session.text).toContain("a".repeat(30));
  expect(
    session.text
      .split("Guessed")[1]
      .split("You won")[0]
      .match(/日(?! ?hit)/g).length,
  ).toBeGreaterThanOrEqual(69);
});

test.each([[[]], [["--plain"]]])("a two-player secret is typed unseen %j", async (args) => {
  const session = open(["hangman", "--two-player", ...args]);
  await session.until("Secret");
  const startedOver = `dog${keys.ctrl("u")}jukeboxx${keys.backspace}`;
  await session.press(`${startedOver}${keys.enter}`, "7 letters");
  expect(session.output).not.toContain("jukebox");
});
