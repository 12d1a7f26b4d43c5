// Typing through pipes: JSON mode and line entry.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { manifestNamed } from "../../src/games/catalogue.ts";
import { longest } from "../../src/games/typing/mode-name.ts";
import { tidyText } from "../../src/games/typing/rules/words.ts";
import { deal } from "../support/games.ts";
import { jsonLines, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";
import { movesFor } from "../support/typist.ts";

const manifest = manifestNamed("typing");

const viewOf = (args, options) => runJson(["typing", ...args], [], options)[0].view;
const dealt = async (flags, options) => (await deal(manifest, flags, options)).match;
const listed = (name) => readFileSync(`data/common/${name}.txt`, "utf8").trim().split("\n");

test("JSON mode scores a log, and answers a bad move without a change", () => {
  const { text, moves, result } = jsonLines(
    readFileSync("test/cases/typing-scores.jsonl", "utf8"),
  )[7];
  const lines = runJson(["typing", "--text", text], [moves[0], "soon x", ...moves.slice(1)]);
  expect(lines[0].view).toMatchObject({ text, typed: [""], state: "ready" });
  expect(lines[2]).toMatchObject({ view: lines[1].view, error: expect.stringContaining("200 h") });
  expect(lines.at(-1).result).toEqual(result);
});

test("a recorded endless round replays to the same lines", () => {
  const path = join(scratchFolder(), "round.jsonl");
  const moves = [...movesFor("ab ".repeat(150), 10), "5000 tick"];
  const lines = runJson(["typing", "--time", "5", "--numbers", "--record", path], moves);
  expect(lines.at(-1).result.seconds).toBe(5);
  expect(runJson(["replay", path])).toEqual(lines);
});

test.each([
  [["--text", "tôi"], ["0 t", "200 o", "400 backspace", "400 ô", "600 i"], { accuracy: 100 }],
  [["--text", "한글 공부"], movesFor("한글 공부", 1000), { wpm: 36 }],
  [["--text", "今天\n天气"], movesFor("今夫 天气", 250), { wpm: 36, wordAccuracy: 75 }],
  [["--text", "für", "--lazy"], movesFor("fuer"), { accuracy: 100 }],
  [["--text", 'x = "│█"', "--code", "--stop-on-error"], movesFor('x = ""'), { accuracy: 100 }],
])("JSON mode scores %j fairly", (args, moves, figures) => {
  expect(runJson(["typing", ...args], moves).at(-1).result).toMatchObject(figures);
});

test("a replay of format 1 keeps the figures that it had", () => {
  const path = join(scratchFolder(), "round.jsonl");
  runJson(["typing", "--text", "한글 공부", "--record", path], movesFor("한글 공부", 1000));
  const old = scratchFile(
    "old.jsonl",
    readFileSync(path, "utf8").replace('"format":2', '"format":1'),
  );
  expect([path, old].map((each) => runJson(["replay", each]).at(-1).result.wpm)).toEqual([36, 15]);
});

describe("the word modes", () => {
  test.each(["en", "es", "fr"])("draw from 200 common words in %s", async (language) => {
    const common = new Set(listed(language));
    const wordsOf = async (list) =>
      (await dealt({ count: 300, language, list })).view.text.split(" ");
    expect(common.size).toBe(200);
    expect((await wordsOf("small")).filter((word) => common.has(word))).toHaveLength(300);
    expect((await wordsOf("large")).filter((word) => common.has(word)).length).toBeLessThan(60);
  });

  test("add punctuation and numbers only when asked", async () => {
    expect((await dealt({ count: 50 })).view.text).toMatch(/^[a-z ]+$/);
    expect((await dealt({ count: 50, punctuation: true })).view.text).toMatch(/^[A-Z]\D*[.?!]$/);
    expect((await dealt({ count: 3, numbers: true })).view.text).toMatch(/\d/);
  });

  test("take the user's list", () => {
    const list = scratchFile("list.json", '{"name": "mine", "words": ["alpha", "beta"]}');
    expect(viewOf(["--words", list, "--count", "4"]).text).toMatch(/^((alpha|beta) ?){4}$/);
  });

  test.each([
    [{ time: 30 }, "time 30"],
    [{ language: "es", punctuation: true }, "count 25 es punctuation"],
    [{ count: 10, list: "large", lazy: true }, "count 10 large lazy"],
    [{ mode: "drill 30s" }, "time 30 drill"],
    [{ text: "a b", time: 30 }, "time 30 text"],
    [{ text: "a b", code: true }, "code short"],
  ])("keep the bests of %j under %s", async (flags, mode) => {
    expect((await dealt(flags)).options.mode).toBe(mode);
  });
});

describe("texts", () => {
  test("a first round is one of at least 150 passages", () => {
    const passages = readdirSync("data/texts").map((name) =>
      readFileSync(`data/texts/${name}`, "utf8").trim(),
    );
    expect(new Set(passages).size).toBeGreaterThanOrEqual(150);
    expect(passages).toContain(viewOf([]).text);
  });

  test.each([
    ["texts", 40],
    ["code", 10],
  ])("data/%s has at least %i of each length, all in ASCII", (folder, least) => {
    const texts = readdirSync(`data/${folder}`).map((name) =>
      tidyText(readFileSync(`data/${folder}/${name}`, "utf8"), folder === "code"),
    );
    const upTo = (most) => texts.filter(({ length }) => length <= most).length;
    const [short, medium] = [upTo(longest.short), upTo(longest.medium)];
    expect(Math.min(short, medium - short, texts.length - medium)).toBeGreaterThanOrEqual(least);
    expect(texts.filter((text) => /[^ -~\n]/.test(text))).toEqual([]);
  });

  test("a file gives the same text however it was saved", () => {
    const untidy = Buffer.from("\ufeff\r\nCafe\u0301 one.  \r\n\r\nTwo…\r\n", "utf16le");
    expect(viewOf([scratchFile("mine.txt", untidy)])).toMatchObject({
      text: "Café one. Two...",
      source: "mine.txt",
    });
  });

  test("a folder's file that cannot be typed is passed over, with a note", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "blank.txt"), "\n");
    writeFileSync(join(folder, "good.txt"), "good words");
    const { stdout } = run(["typing", folder, "--seed", "1"], { input: ["a", "y", "a"] });
    expect(stdout.match(/good words/g)).toHaveLength(2);
    expect(stdout).toContain("Passed over blank.txt");
  });

  test("a folder gives its .txt files, and with --code its code", () => {
    const folder = scratchFolder();
    for (const name of ["notes.txt", "main.py", ".env"]) writeFileSync(join(folder, name), "x = 1");
    const sourcesWith = (...flags) => {
      const { stdout } = run(["typing", folder, ...flags], { input: "\n\n".repeat(6) });
      return [...new Set(stdout.match(/(?<=Source: ).*/g))].sort();
    };
    expect(sourcesWith()).toEqual(["notes.txt"]);
    expect(sourcesWith("--code")).toEqual(["main.py"]);
  });

  test("a folder's other entries are not touched, so a broken one does no harm", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "GOOD.TXT"), "good words");
    symlinkSync("loop", join(folder, "loop"));
    expect(viewOf([folder]).text).toBe("good words");
  });

  test("the user's own texts are offered beside the built-in ones, which do not repeat", () => {
    const home = scratchFolder();
    mkdirSync(join(home, "texts"));
    writeFileSync(join(home, "texts", "mine.txt"), "my own words");
    const rounds = readdirSync("data/texts").length + 1;
    const { stdout } = run(["typing"], { home, input: `${"\n\n".repeat(rounds - 1)}\nn\n` });
    expect(new Set(stdout.match(/Source: .*/g)).size).toBe(rounds);
    expect(stdout).toContain("my own words");
  });

  test.each([
    [() => ["--text", " "], "--text is empty"],
    [() => [scratchFile("a.txt", "")], "a.txt is empty"],
    [() => [scratchFile("a.bin", Buffer.from([1, 0, 2]))], "binary"],
    [() => [scratchFile("a.json", '// mine\n[{"text": "a"}]')], "a.json: this is not valid JSON"],
    [() => ["missing.txt"], "Cannot read missing.txt"],
    [() => [scratchFolder()], "has no .txt files"],
    [() => [scratchFolder(), "--code"], "has no files"],
    [() => ["--pace", "quick"], "--pace is best, off, or words a minute"],
    [() => ["--mode", "sprint"], '"sprint"'],
    [() => ["--time", "5", "--count", "5"], "not both"],
    [() => ["-", "--plain"], "standard input"],
  ])("a wrong call is named, case %#", (args, cause) => {
    expect(run(["typing", ...args()])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("line entry", () => {
  test("scores a line, offers another, and keeps nothing that came from a pipe", () => {
    const input = ["the brown fox", "", "the quick brown fox", "n", "never read"];
    const { stdout, status, home } = run(["typing", "--text", "the quick brown fox"], { input });
    expect(status).toBe(0);
    expect(stdout.match(/(?<=Word accuracy: )\S+/g)).toEqual(["75%", "100%"]);
    expect(stdout).toMatch(/Net accuracy: 100%.*\nSpeed: [\d.]+ WPM\nTime: [\d.]+ seconds/);
    expect(existsSync(join(home, "history.jsonl"))).toBe(false);
  });

  test("has words for a time, and one line for code", async () => {
    const plain = { face: "plain" };
    expect((await dealt({ time: 30 }, plain)).view.text.split(" ")).toHaveLength(20);
    expect((await dealt({ text: "a\n  b", code: true }, plain)).view.text).toBe("a b");
  });
});
