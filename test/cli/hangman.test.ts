// Hangman through pipes: JSON mode, plain mode, the store and the arena.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { finishThinking } from "../../src/engine/bot.ts";
import { Match } from "../../src/engine/match.ts";
import { Seats } from "../../src/engine/seats.ts";
import { game } from "../../src/games/hangman/game.ts";
import { files } from "../support/games.ts";
import { jsonLines, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";

function arena(...args) {
  return JSON.parse(run(["arena", "hangman", ...args, "--json"]).stdout);
}

describe("JSON mode", () => {
  test("answers each line, and gives the word away only with the result", () => {
    const lines = runJson(["hangman", "--word", "Bär"], ["ab", "b", "z", "z", "?", "a", "r"]);
    expect(lines.map(({ view, error }) => [view.pattern, view.triesLeft, error])).toEqual([
      ["___", 6, undefined],
      ["___", 6, "Error: must be a-z"],
      ["B__", 6, undefined],
      ["B__", 5, undefined],
      ["B__", 5, "You already guessed that!"],
      ["B__", 5, undefined],
      ["Bä_", 5, undefined],
      ["Bär", 5, undefined],
    ]);
    expect(lines[5]).toMatchObject({
      hint: expect.stringMatching(/^[a-z]$/),
      note: expect.stringMatching(/^\d+ words still fit/),
    });
    expect(JSON.stringify(lines.slice(0, -1))).not.toContain("Bär");
    expect(lines.at(-1).result).toEqual({ outcome: "won", word: "Bär" });
  });

  test.each([
    ["solo\n", "solo"],
    ["éclair", "éclair"],
    ["\ufeff# pastry\r\n\r\n  e\u0301clair  \r\nbaker's\r\n42\r\n", "éclair"],
    ['{"name":"one","words":["solo"]}', "solo"],
  ])("plays the list %j", (text, word) => {
    const lines = runJson(["hangman", "--words", scratchFile("list", text)], [..."soleicar"]);
    expect(lines.at(-1).result).toEqual({ outcome: "won", word });
  });
});

describe("plain mode", () => {
  test("shows the state after each guess, then the loss and the review", () => {
    const words = scratchFile("list.txt", "queue\nquote\nzebra\n");
    const { stdout, status } = run(
      ["hangman", "--word", "queue", "--words", words, "--tries", "2"],
      {
        input: ["u", "", "o", "?", "a"],
      },
    );
    expect(status).toBe(0);
    expect(stdout).toContain("Guessed: u\nWord: _u_u_\nYour guess: \nError: must be a-z\n");
    expect(stdout).toContain("Hint: e\n1 word still fits.\n");
    expect(stdout).toContain(
      "| / \\\n|_____\nTries left: 0\nGuessed: a o u\nWord: _u_u_\nYou lose!\nThe word was: queue\n",
    );
    expect(stdout).toContain("u, a hit: 3 words fitted, and the solver would have tried e.\n");
  });

  test("takes the first line as the secret of a two-player game, and does not show it", () => {
    const { stdout } = run(["hangman", "--two-player"], { input: ["123", "a_b", "a", "b"] });
    expect(stdout).toContain("The secret has no letter to guess.");
    expect(stdout).toContain("The _ at place 2 is part of the secret");
    expect(stdout.indexOf("a_b")).toBe(stdout.indexOf("Word: a_b\nYou won!") + "Word: ".length);
  });

  test("prints no escape sequence from a word", () => {
    const { stdout } = run(["hangman", "--word", "a\x1b[2Jb\x1b]0;x\x07"], { input: ["a", "b"] });
    expect(stdout).toContain("Word: ab\nYou won!");
    expect(stdout).not.toContain("\x1b");
  });
});

test.each([
  [["--word", "123"], "The secret has no letter"],
  [["--word", "a".repeat(101)], "limit of 100 characters"],
  [["--length", "8-5"], "--length takes a number of letters"],
  [["--category", "programming", "--length", "30"], "no words of 30 letters. Its words have 4-10"],
  [["--word", "cat", "--evil"], "Give --word or --evil, not both."],
  [["--two-player", "--json"], "give it with --word"],
])("refuses %j", (args, message) => {
  const { status, stderr } = run(["hangman", ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test.each(["", "12\n--\n"])("refuses the list %j", (text) => {
  const { status, stderr } = run(["hangman", "--words", scratchFile("list.txt", text)]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("list.txt has no words")]);
});

describe("what is kept", () => {
  test("only an unhelped game from a list sets a record", () => {
    const home = scratchFolder();
    const list = ["hangman", "--words", scratchFile("list.txt", "cat\n")];
    const play = (args, guesses) => run(args, { home, input: [...guesses] }).stdout;
    expect(play(["hangman", "--word", "cat"], "cat")).toContain("No record: a player chose");
    expect(play(list, "?cat")).toContain("No record: played with help");
    expect(play(list, "zcat")).toContain("first record");
    expect(play(list, "cat")).toContain("New best!");
    expect(jsonLines(readFileSync(join(home, "history.jsonl"), "utf8"))[2]).toMatchObject({
      mode: "own list",
      outcome: "won",
      figures: { misses: 1, guesses: 4 },
      details: { word: "cat" },
    });
  });

  test("an evil game resumes, with hints, after its list is gone", () => {
    const words = scratchFile("list.txt", "bat\ncat\nhat\ndog\n");
    const { home } = run(["hangman", "--evil", "--words", words], { input: ["a"] });
    rmSync(words);
    const lines = runJson(["resume", "hangman"], [..."?tbch"], { home });
    expect(lines[1]).toMatchObject({ view: { pattern: "_a_" }, hint: "t" });
    expect(lines.at(-1).result).toEqual({ outcome: "won", word: "hat" });
  });
});

describe("the arena", () => {
  test("hints win exactly as often as best, and more often than greedy", () => {
    const words = files.data("words/en.txt").match(/^.{4}$/gm);
    const hinted = words.filter((word) => {
      const match = new Match(game.rules, { word, words }, "seed");
      // Fresh seats for each hint, as after a resume.
      while (!match.over) match.play(finishThinking(new Seats(match, game.bots).hint()).move);
      return match.result.outcome === "won";
    });
    const best = arena("--length", "4", "--all", "--bot", "best");
    expect(best).toMatchObject({ games: words.length, wins: hinted.length, forfeits: 0 });
    expect(arena("--length", "4", "--all", "--bot", "greedy").wins).toBeLessThan(best.wins);
  });

  test("a harder level is lost more often", () => {
    const [easy, normal, hard] = ["easy", "normal", "hard"].map(
      (level) =>
        arena("--difficulty", level, "--tries", "3", "--games", "400", "--bot", "greedy").losses,
    );
    expect(easy * 2).toBeLessThan(normal);
    expect(normal * 2).toBeLessThan(hard);
  });
});

test.each([
  ["--word cana --language es", "ñ", "____"],
  ["--word café --exact-letters", "e", "____"],
])("with %s, %s is a miss", (flags, guess, pattern) => {
  const { view } = runJson(["hangman", ...flags.split(" ")], [guess])[1];
  expect(view).toMatchObject({ pattern, missed: [guess] });
});

test("the review says that a word is not in the list, and counts no words", () => {
  const { stdout } = run(["hangman", "--word", "banana"], { input: [..."ban"] });
  expect(stdout).toContain("Review:\nThis word is not in the solver's list.\nb, a hit: the");
  expect(stdout).not.toContain("fitted");
});

test("--spoken tells the word by its positions, with no drawing", () => {
  const { stdout } = run(["hangman", "--word", "a-ha", "--spoken"], { input: [..."azh"] });
  expect(stdout).toContain("Yes, a is at positions 1 and 4.\nSo far: 1 a, 2 hyphen, 3 blank, 4 a.");
  expect(stdout).toContain("No z.\n5 tries left.\nNot in the word: z.");
  expect(stdout).toContain("You won with 1 miss!\nThe word was a-ha.");
  expect(stdout).not.toMatch(/[_|]/);
});

describe("a quiz", () => {
  // The guesses "o" and "x" win ox and lose we, whichever comes first.
  const quiz = (name, text) => [
    "hangman",
    "--quiz",
    "--tries",
    "2",
    "--words",
    scratchFile(name, text),
  ];

  test.each([
    ["list.txt", "ox\tpulls a cart, slowly\nwe\tyou and I\n"],
    ["list.csv", 'Word,Clue\r\nox,"pulls a cart, slowly"\r\nwe,you and I\r\n'],
  ])("from %s gives each word once, a summary, and the missed word again", (name, text) => {
    const { stdout } = run(quiz(name, text), { input: [..."oxox", "", ..."we"] });
    expect(stdout.match(/^.*ord \d of \d|^The quiz.*|^Missed: .*/gm)).toEqual([
      "Word 1 of 2",
      "Word 2 of 2",
      "The quiz is over. You got 1 of 2 right.",
      "Missed: we.",
      "Missed word 1 of 1",
      "The quiz is over. You got 1 of 1 right!",
    ]);
    expect(stdout).toContain("Clue: pulls a cart, slowly\n");
  });

  test("goes on to its end when it is resumed, although the list is gone", () => {
    const args = quiz("list.txt", "ox\nwe\n");
    const { home } = run(args, { input: ["o"] });
    rmSync(args.at(-1));
    const { stdout } = run(["resume", "hangman"], { home, input: [..."xox"] });
    expect(stdout).toContain("You got 1 of 2 right.");
  });

  test("needs a list", () => {
    expect(run(["hangman", "--quiz"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("A quiz needs a list"),
    });
  });
});

test("a quiz in JSON mode goes through its list, and its last result has the summary", () => {
  const words = scratchFile("list.txt", "ox\tpulls a cart\nwe\n");
  const lines = runJson(["hangman", "--quiz", "--tries", "2", "--words", words], [..."oxox"]);
  expect(lines.map(({ view }) => view.quiz.number)).toEqual([1, 1, 1, 2, 2, 2]);
  expect(lines.map(({ view }) => view.clue)).toContain("pulls a cart");
  expect(lines.at(-1).result.quiz).toEqual({ right: 1, of: 2, missed: ["we"] });
});

describe("a spelling test", () => {
  const spell = (text) => ["hangman", "--spell", "--words", scratchFile("list.txt", text)];

  test("in JSON mode takes each word whole, once", () => {
    const lines = runJson(spell("friend\ta pal\nquit\tto stop\n"), ["?", "Friend", "Friend"]);
    expect(lines.map(({ view }) => view.quiz.number)).toEqual([1, 1, 1, 2, 2]);
    expect(lines[1].error).toBe("Write the whole word.");
    expect(JSON.stringify(lines[0])).not.toMatch(/friend|quit/);
    expect(lines.at(-1).result.quiz).toEqual({ right: 1, of: 2, missed: ["quit"] });
  });

  test.each([
    ["--plain", "The word is: quite   quit[e]"],
    ["--spoken", "It is spelt q, u, i, t, e.\nIt needs e."],
  ])("with %s shows the difference, and goes on until none is left", (mode, difference) => {
    const input = ["quit", "", "kwite", "", "quite"];
    const { stdout } = run([...spell("quite\n"), mode], { input });
    expect(stdout).toContain(difference);
    expect(stdout.match(/You got \d/g)).toEqual(["You got 0", "You got 0", "You got 1"]);
  });

  test("goes on when it is resumed", () => {
    const { home } = run(spell("ox\nwe\n"), { input: ["ox"] });
    const { stdout } = run(["resume", "hangman"], { home, input: ["ox"] });
    expect(stdout).toContain("The test is over. You got 1 of 2 right.");
  });
});
