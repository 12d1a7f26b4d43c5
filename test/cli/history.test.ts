// What is recorded, and what becomes of it under faults. With real processes and files.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { cleanEnvironment } from "../../scripts/pty.js";
import { command, jsonLines, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

const cat = ["hangman", "--word", "cat"];
const winning = ["c", "a", "t"];

function historyText(home) {
  return readFileSync(join(home, "history.jsonl"), "utf8");
}

function gamesIn(home, game = "hangman") {
  return runJson(["stats", game], [], { home })[0].games;
}

describe("a line is added", () => {
  test("for a game finished in the plain face, and for one in full screen", async () => {
    const { home } = run(cat, { input: winning });
    const session = open(cat, { home });
    await session.until("Tries left");
    await session.press("zqxjkv", "You lose!");
    expect(jsonLines(historyText(home))).toMatchObject([
      { format: 1, game: "hangman", outcome: "won" },
      { format: 1, game: "hangman", outcome: "lost" },
    ]);
  });

  test.each([
    ["the JSON face", [...cat, "--json"], winning],
    ["--no-save", [...cat, "--no-save"], winning],
    ["typing from a pipe", ["typing", "--text", "one two", "--plain"], ["one two", "n"]],
    ["an abandoned game", cat, ["c"]],
  ])("but not for %s", (_, args, input) => {
    const { home, status } = run(args, { input });
    expect(status).toBe(0);
    expect(existsSync(join(home, "history.jsonl"))).toBe(false);
  });
});

describe("under faults", () => {
  test("twenty games that finish at once lose no line", async () => {
    const home = scratchFolder();
    const env = cleanEnvironment({ COINOP_HOME: home });
    const games = Array.from({ length: 20 }, () =>
      execFile(process.execPath, [command, ...cat], { env }),
    );
    const complaints = [];
    for (const game of games) game.stderr.on("data", (text) => complaints.push(text));
    await Promise.all(games.map((game) => once(game.stdout, "data")));
    for (const game of games) game.stdin.end("c\na\nt\n");
    await Promise.all(games.map((game) => once(game, "close")));
    expect(complaints).toEqual([]);
    expect(new Set(jsonLines(historyText(home)).map(({ id }) => id)).size).toBe(20);
    expect(readdirSync(join(home, "replays"))).toHaveLength(20);
  });

  test("a torn or damaged line costs that line, with a warning, and later results land whole", () => {
    const { home } = run(cat, { input: winning });
    const line = historyText(home);
    appendFileSync(join(home, "history.jsonl"), `\0\0junk\n${line.slice(0, 40)}`);
    const before = historyText(home);
    run(cat, { home, input: winning });
    expect(historyText(home).startsWith(before)).toBe(true);
    expect(run(["stats"], { home }).stderr).toContain("lines 2 and 3: damaged");
    expect(run(["stats"], { home }).stderr).toBe("");
    expect(gamesIn(home)).toBe(2);
  });

  test("an import that is killed in mid-write is finished by the next", async () => {
    const result = { format: 1, game: "chase", at: 1, mode: "random", figures: {} };
    const lines = Array.from({ length: 30_000 }, (_, id) =>
      JSON.stringify({ ...result, id: `r${id}` }),
    );
    const file = scratchFile("export.jsonl", lines.join("\n"));
    const home = scratchFolder();
    const env = cleanEnvironment({ COINOP_HOME: home });
    const first = spawn(process.execPath, [command, "import", file], { env });
    const closed = once(first, "close");
    await vi.waitUntil(() => existsSync(join(home, "history.jsonl")), {
      interval: 1,
      timeout: 60_000,
    });
    first.kill("SIGKILL");
    await closed;
    run(["import", file], { home });
    expect(gamesIn(home, "chase")).toBe(30_000);
  });

  test("a folder that cannot be written never stops play, and is named once", () => {
    const home = join(scratchFile("a-file", ""), "home");
    const { status, stdout, stderr } = run(cat, { home, input: winning });
    expect([status, stdout]).toEqual([0, expect.stringContaining("You won!")]);
    expect(stderr).toMatch(/^coinop: Nothing is being saved: not a directory[^\n]*\n$/);
  });

  test.runIf(existsSync("/dev/full"))("nor does a full disk, in full screen", async () => {
    const home = scratchFolder();
    symlinkSync("/dev/full", join(home, "history.jsonl"));
    const session = open(cat, { home });
    await session.until("Tries left");
    await session.press("cat", "Nothing is being saved: no space left");
    expect(session.text).toContain("You won!");
    await session.press(keys.ctrl("n"), "Tries left: 6");
  });

  test("records from a newer format are left untouched, and named as such", () => {
    const home = scratchFolder();
    const newer = '{"format":99,"game":"hangman","more":true}\n';
    const files = ["history.jsonl", "saves/hangman.jsonl", "profiles/hangman.json"];
    for (const folder of ["saves", "profiles"]) mkdirSync(join(home, folder));
    for (const file of files) writeFileSync(join(home, file), newer);

    const played = run(cat, { home, input: winning });
    expect(played.stdout).toContain("You won!");
    expect(played.stderr.match(/from a newer coinop/g)).toHaveLength(2);
    expect(run(["resume", "hangman"], { home }).stderr).toContain("from a newer coinop");
    expect(run(["stats"], { home }).stderr).toContain("line 1: in a newer format");
    const [history, ...others] = files.map((file) => readFileSync(join(home, file), "utf8"));
    expect(others).toEqual([newer, newer]);
    expect(history.startsWith(newer)).toBe(true);
  });

  test.each(["saves/hangman.jsonl", "profiles/hangman.json"])(
    "an unreadable %s is kept",
    (file) => {
      const home = scratchFolder();
      const folder = join(home, file, "..");
      mkdirSync(folder);
      writeFileSync(join(home, file), "precious");
      expect(run(cat, { home, input: winning }).stderr).toContain("A damaged file was kept");
      const contents = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
      expect(contents).toContain("precious");
    },
  );
});

test.each(["--csv", "--json"])(
  "importing export %s restores the history, and only once",
  (form) => {
    const { home } = run(cat, { input: ["?", ...winning] });
    const everyPlace = Array(4).fill([
      "a1",
      "b1",
      "a1",
      "a2",
      "a1",
      "b2",
      "b1",
      "a2",
      "b1",
      "b2",
      "a2",
      "b2",
    ]);
    run(["memory", "--size", "2x2", "--players", '=1+1,@"Zoë";', "--seed", "1"], {
      home,
      input: everyPlace.flat(),
    });
    run(["import", "examples/monkeytype.csv"], { home });
    expect(gamesIn(home, "memory")).toBe(1);

    const exported = scratchFile("export", run(["export", form], { home }).stdout);
    const other = run(["import", exported]).home;
    expect(run(["import", exported], { home: other }).stdout).toMatch(
      /^Added 0 results\. \d+ already/,
    );
    expect(historyText(other)).toBe(historyText(home));
  },
);

test("a daily game is the same whatever the settings, and the menu shows it done", async () => {
  const [plain] = runJson(["hangman", "--daily"]);
  const { home } = run(["config", "hangman.tries", "9"]);
  expect(runJson(["hangman", "--daily"], [], { home })).toEqual([plain]);
  run(["hangman", "--daily"], { home, input: [..."abcdefghijklmnopqrstuvwxyz"] });
  const session = open([], { home });
  await session.until("turnstile");
  await session.press(keys.down.repeat(7), /1 of 5 done[\s\S]*hangman done/);
});

test("only the first finish of a daily game competes, and one's own word is not the daily", () => {
  const { home } = run(["hangman", "--daily", "--word", "a"], { input: ["a"] });
  const input = [..."abcdefghijklmnopqrstuvwxyz"];
  for (let round = 0; round < 2; round++) run(["hangman", "--daily"], { home, input });
  const [own, first, second] = jsonLines(historyText(home));
  expect([own.daily, first.unranked]).toEqual([undefined, undefined]);
  expect(second).toMatchObject({ daily: first.daily, unranked: "you had played this daily game" });
});
