// The history is the truth, and a daily game is one attempt.
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cleanEnvironment } from "../../scripts/pty.js";
import { localDate } from "../../src/text/calendar.ts";
import { command, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

const historyOf = (home) => runJson(["export"], [], { home });
const profileOf = (home, game) =>
  JSON.parse(readFileSync(join(home, `profiles/${game}.json`), "utf8"));
const today = () => localDate(Date.now());

describe("bests", () => {
  const words = () => ["hangman", "--words", scratchFile("pets.txt", "cat\n")];

  test.each([
    ["emptied", (path) => writeFileSync(path, "")],
    ["deleted", (path) => rmSync(path)],
  ])("come back from the history when the profile is %s", (_, spoil) => {
    const { home } = run(words(), { input: [..."cat"] });
    spoil(join(home, "profiles/hangman.json"));
    expect(run(words(), { home, input: [..."wxyzcat"] }).stdout).toMatch(/Your best.*: 0/);
    expect(profileOf(home, "hangman").bests).toMatchObject([{ id: historyOf(home)[0].id }]);
  });

  test.runIf(process.platform !== "win32")(
    "are right after an import that was cut off, which warns once",
    () => {
      const home = scratchFolder();
      const importing = ["import", "examples/monkeytype.csv"];
      const cut = spawnSync(
        "sh",
        ["-c", 'ulimit -f 4; exec "$@"', "sh", process.execPath, command, ...importing],
        {
          env: cleanEnvironment({ COINOP_HOME: home }),
          encoding: "utf8",
        },
      );
      expect(cut).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("Import the file again"),
      });
      expect(run(importing, { home }).stderr).toContain("damaged");
      expect(run(["stats"], { home }).stderr).toBe("");
      expect(profileOf(home, "typing").bests).toEqual(
        profileOf(run(importing).home, "typing").bests,
      );
    },
  );
});

describe("an id counts once", () => {
  const cat = ["hangman", "--word", "cat"];

  test("in a history with every line twice", () => {
    const { home } = run(cat, { input: [..."cat"] });
    const path = join(home, "history.jsonl");
    writeFileSync(path, readFileSync(path, "utf8").repeat(2));
    expect(runJson(["stats", "hangman"], [], { home })).toMatchObject([{ games: 1 }]);
  });

  test("for a save that is won in two terminals", () => {
    const { home } = run(cat, { input: ["c"] });
    const copy = scratchFolder();
    cpSync(join(home, "saves"), copy, { recursive: true });
    run(["resume"], { home, input: [..."at"] });
    cpSync(copy, join(home, "saves"), { recursive: true });
    expect(run(["resume"], { home, input: [..."at"] }).stdout).toContain("in another window");
    expect(readFileSync(join(home, "history.jsonl"), "utf8").trim().split("\n")).toHaveLength(1);
  });
});

describe("a daily game", () => {
  /** The moves of a shortest win of today's chase. */
  function winningMoves() {
    const moves = [];
    for (;;) {
      const last = runJson(["chase", "--daily"], [...moves, "?"]).at(-1);
      if (last.result) return moves;
      moves.push(last.hint);
    }
  }
  const known = {};
  const win = () => (known.moves ??= winningMoves());

  test.each([[["--daily"]], [["--seed", today()]]])(
    "goes on where it was left, with %j too",
    (flags) => {
      const { home } = run(["chase", "--daily"], { input: win().slice(0, 2) });
      expect(run(["chase", ...flags], { home, input: win().slice(2) }).stdout).toContain(
        "first record",
      );
      expect(historyOf(home)).toMatchObject([{ daily: today(), outcome: "won" }]);
      expect(readdirSync(join(home, "saves"))).toEqual([]);
    },
  );

  test("and an ordinary game are both kept", () => {
    const { home } = run(["hangman", "--word", "cat"], { input: ["c"] });
    run(["hangman", "--daily"], { home, input: ["e"] });
    expect(readdirSync(join(home, "saves"))).toEqual([`hangman.${today()}.jsonl`, "hangman.jsonl"]);
  });

  test("sets no record again: after an import, another day's game, or by its seed", () => {
    const first = run(["chase", "--daily"], { input: win() });
    const { home } = run(["import", "-"], { input: run(["export"], first).stdout });
    run(["chase", "--seed", "2020-01-01"], { home, input: Array(200).fill("left") });
    for (const flags of [["--daily"], ["--seed", today()]]) {
      expect(run(["chase", ...flags], { home, input: win() }).stdout).toContain("No record");
    }
  });

  test("that is retried is done, and sets no record", async () => {
    const game = open(["chase", "--daily"]);
    await game.until("daily");
    game.send(keys[win()[0]]);
    game.send(keys.ctrl("r"));
    await game.until("retry");
    game.send(
      win()
        .map((move) => keys[move])
        .join(""),
    );
    await game.until("No record");
    expect(historyOf(game.home)).toMatchObject([
      { daily: today(), unranked: "you retried this daily game" },
    ]);
  });
});

describe("import", () => {
  const at = Date.parse("2026-03-09T12:00:00Z");
  const result = {
    format: 1,
    id: "a",
    game: "memory",
    at,
    mode: "x",
    daily: "2026-03-09",
    figures: {},
  };
  const csvOf = (line) =>
    run(["export"], run(["import", "-"], { input: [JSON.stringify(line)] })).stdout;

  test.each(["3/9/2026", "09/03/2026", "09.03.26", "2026/3/9", "3/9/2026 0:00"])(
    "reads a daily date that a spreadsheet wrote as %s",
    (date) => {
      const input = csvOf(result).replace(",2026-03-09\n", `,${date}\n`);
      expect(input).toContain(date);
      expect(historyOf(run(["import", "-"], { input }).home)).toEqual([result]);
    },
  );

  test("ignores the setting for encodings", () => {
    const named = { ...result, details: { players: "José" } };
    const { home } = run(["config", "encoding", "windows-1252"]);
    run(["import", scratchFile("results.csv", csvOf(named))], { home });
    expect(historyOf(home)).toEqual([named]);
  });

  test("takes our own export past the limit of other files", () => {
    const line = (id) =>
      JSON.stringify({ ...result, id: `r${id}`, details: { note: "x".repeat(3e6) } });
    const path = scratchFile(
      "all.jsonl",
      Array.from({ length: 23 }, (_, id) => line(id)).join("\n"),
    );
    expect(run(["import", path]).stdout).toContain("Added 23 results");
  });
});
