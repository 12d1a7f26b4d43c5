// Typing in a real terminal: what the keys do, and what the screen shows.
import { describe, expect, test } from "vitest";
import { scratchFile } from "../support/run.ts";
import { green, keys, open, openShell, red } from "../support/terminal.ts";

async function start(args, options) {
  const session = open(["typing", ...args], options);
  await session.until("Ctrl+N");
  return session;
}

/** The line on which the caret is. */
const copyOf = (session) => session.rows[session.cursor.y].trim();
const copyIs = (text) => (session) => copyOf(session) === text;

test("the copy stands beneath the text, in green and red, and then come the figures", async () => {
  const session = await start(["--text", "the quick fox"]);
  expect(session.rows.at(-1)).toMatch(/Ctrl\+N new +Ctrl\+R again +Ctrl\+Q quit/);
  const { x, y } = session.find("the quick fox");
  await session.press("thx", "thx");
  expect(session.cell(x, y + 1)).toMatchObject({ text: "t", colour: green, underline: false });
  expect(session.cell(x + 2, y + 1)).toMatchObject({ text: "x", colour: red, underline: true });
  expect(session.cursor).toEqual({ x: x + 3, y: y + 1, visible: true });

  // The keys after the last one are those of a typist who has not yet looked up.
  await session.press(`${keys.backspace}e quick fox and\r`, "Consistency");
  expect(session.text).toMatch(/Accuracy +92\.86%[\s\S]*Net accuracy +85\.71%/);
  await session.press(keys.ctrl("p"), "the the the");
  await session.press(keys.tab, "the quick fox");
});

test("over the text, without colour, right and wrong and untyped all differ", async () => {
  const session = await start(["--text", "abc def", "--layout", "over"], {
    env: { NO_COLOR: "1" },
  });
  const { x, y } = session.find("abc def");
  await session.press("ax", () => session.cursor.x === x + 2 && session.text.includes("50%"));
  expect(session.cursor.y).toBe(y);
  expect([0, 1, 2].map((offset) => session.cell(x + offset, y))).toMatchObject([
    { text: "a", colour: undefined, underline: false, dim: false },
    { text: "b", colour: undefined, underline: true },
    { text: "c", underline: false, dim: true },
  ]);
});

test("Ctrl+Backspace, Ctrl+W and Alt+Backspace delete a word, and Ctrl+R starts again", async () => {
  const session = await start(["--text", "foo bar baz"]);
  session.send("foo ");
  for (const wordDelete of ["\x08", "\x17", "\x1b\x7f"]) {
    await session.press("ba", copyIs("foo ba"));
    await session.press(wordDelete, copyIs("foo"));
  }
  await session.press(keys.ctrl("r"), "The clock starts");
});

test("spaces do not start the clock, and a paste is ignored and costs the record", async () => {
  const session = await start(["--text", "foo bar"]);
  await session.press(`   ${keys.paste("foo bar")}`, "Paste ignored");
  expect(session.text).toContain("The clock starts");
  await session.press("foo bar", "No record: text was pasted");
});

test.each([
  ["it’s — ok…", "it's - ok..."],
  ["caf\u00e9 cafe\u0301", "cafe\u0301 caf\u00e9"],
  ["می\u200cخواهم", "میخواهم"],
  ["a\x1b[2J\x1b]0;x\x07b", "ab"],
])("%j typed as %j is all right", async (text, pressed) => {
  const session = await start([scratchFile("text.txt", text)]);
  await session.press(pressed, /Accuracy +100\.00%/);
  expect(session.output).not.toContain("]0;");
});

test("the real cursor is at the caret, which a wide character moves two cells", async () => {
  const session = await start(["--text", "日本語"]);
  const { x, y } = session.find("日本語");
  await session.press("日", () => session.cursor.x === x + 2 && copyOf(session) === "日");
  expect(session.cursor).toEqual({ x: x + 2, y: y + 1, visible: true });
});

test("in code Enter is shown and typed, and blank lines and indents are skipped", async () => {
  const session = await start(["--code", scratchFile("code.c", "a\n\n\tb\n")]);
  const { x, y } = session.find("a↵");
  await session.press(`a${keys.enter}${keys.tab}`, () => session.cursor.y === y + 3);
  await session.until(() => session.cursor.x === x + 4);
  await session.press("b", /Accuracy +100\.00%/);
});

test("keys of another script, or in capitals, bring a hint until one is right", async () => {
  const session = await start(["--text", "hello world again"]);
  await session.press("руддщ", "keyboard layout may be wrong");
  await session.press(" WOR", "Caps Lock");
  await session.press("l", () => !session.text.includes("Caps Lock"));
});

test("stop-on-error shows the key that it held back, and sudden death ends the round", async () => {
  const stopping = await start(["--text", "abc", "--stop-on-error"]);
  await stopping.press("ax", copyIs("ax"));
  await stopping.press("b", copyIs("ab"));
  const dying = await start(["--text", "abc", "--sudden-death"]);
  await dying.press("ax", "No record: a wrong key ended the round");
});

test("the pace caret and the countdown move by themselves", async () => {
  const paced = await start(["--text", "ab cd", "--pace", "100"]);
  const { x, y } = paced.find("ab cd");
  expect(paced.cell(x, y).inverse).toBe(true);
  await paced.press("a", () => paced.cell(x + 5, y).inverse && !paced.cell(x, y).inverse);
  const timed = await start(["--time", "1"]);
  await timed.press("x", /Time +1\.00 s/);
});

describe("room", () => {
  test("a 500-line file scrolls", async () => {
    const lines = Array.from({ length: 500 }, (_, index) => `line${index};`);
    const session = await start(["--code", scratchFile("long.c", lines.join("\n"))]);
    expect(session.text).not.toContain("line40;");
    await session.press(`${lines.slice(0, 40).join("\r")}\rli`, copyIs("li"));
    expect(session.rows[session.cursor.y - 1]).toContain("line40;");
    expect(session.text).not.toContain("line0;");
  });

  test("a word wider than the screen wraps", async () => {
    const word = `${"ab".repeat(60)}z`;
    const session = await start(["--text", word]);
    expect(
      session.rows
        .filter((row) => /^ +[abz]+$/.test(row))
        .join("")
        .replaceAll(" ", ""),
    ).toBe(word);
    await session.press(word, /Accuracy +100\.00%/);
  });

  test("a narrow window reflows and a low one pauses, and nothing is lost", async () => {
    const text = "one two three four five six seven eight nine ten eleven twelve";
    const session = await start(["--text", text]);
    await session.press(text.slice(0, 42), copyIs(text.slice(0, 42)));
    session.resize(40, 24);
    await session.until(copyIs("eight ni"));
    session.resize(40, 3);
    await session.until("too small");
    session.resize(80, 24);
    await session.until(copyIs(text.slice(0, 42)));
    await session.press(text.slice(42), /Accuracy +100\.00%/);
    await session.until("No record: the round was paused");
  });
});

test("piped text is the text, and the keys come from the terminal", async () => {
  const session = openShell(String.raw`printf '\033[1mpiped\033[0m words' | coinop typing`);
  await session.until("piped words");
  await session.press("piped words", /Accuracy +100\.00%/);
});

test.each(["beneath", "over"])(
  "typing %s, a key paints a median of 70 bytes at most",
  async (layout) => {
    const text = "a few plain words to copy, at an even pace";
    const session = await start(["--text", `${text} end`, "--layout", layout]);
    const { x } = session.find(text);
    const sizes = [];
    for (const [index, key] of [...text].entries()) {
      const before = session.output.length;
      await session.press(key, () => session.cursor.x === x + index + 1);
      sizes.push(Buffer.byteLength(session.output.slice(before)));
    }
    expect(sizes.sort((one, other) => one - other)[sizes.length >> 1]).toBeLessThanOrEqual(70);
  },
);
