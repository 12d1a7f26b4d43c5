// What every command promises: wrong calls, limits, and pipes that end.
import { spawnSync } from "node:child_process";
import { readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cleanEnvironment } from "../../scripts/pty.js";
import { command, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";

/** Runs a line of shell in which `coinop` has a heap of 100 MB. */
function shell(line) {
  const capped = `coinop() { "${process.execPath}" --max-old-space-size=100 "${command}" "$@"; }`;
  return spawnSync("sh", ["-c", `${capped}; ${line}`], {
    env: cleanEnvironment({ COINOP_HOME: scratchFolder() }),
    encoding: "utf8",
    timeout: 100_000,
  });
}

function expectRefusal({ status, stderr }, cause) {
  expect(stderr).toContain(cause);
  expect(stderr.trimEnd().split("\n").length).toBeLessThanOrEqual(2);
  expect(stderr.match(/^coinop:/gm)).toHaveLength(1);
  expect(status).toBe(2);
}

test("without a terminal, the bare command prints the help", () => {
  expect(run([])).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage: coinop") });
});

test.each([
  [["hangmn"], "Did you mean hangman?"],
  [["hangmn", "--word", "cat"], "Did you mean hangman?"],
  [["hangman", "--wrod", "cat"], "Did you mean --word?"],
  [["hangman", "--tries", "0"], "--tries takes a whole number from 1 to 26"],
  [["hangman", "--tries"], "--tries"],
  [["hangman", "extra"], "many arguments"],
  [["walk", "--theme", "drak"], "Did you mean dark?"],
  [["walk", "--seed", "1", "--daily"], "not both"],
  [["walk", "--record", "/no/such/folder/walk.jsonl"], "walk.jsonl: no such file or directory"],
  [["help", "hangmn"], "Did you mean hangman?"],
  [["walk", "--encoding", "klingon"], "--encoding cannot be"],
  [["stats", "chsae"], "Did you mean chase?"],
  [["resume"], "There is no saved game"],
  [["replay"], "There is no replay yet"],
  [["typing", "-", "--json"], "standard input"],
  [["\x1b[2Jwalk"], "Unknown command"],
])("%j is a wrong call", (args, cause) => {
  const ran = run(args);
  expectRefusal(ran, cause);
  expect(ran.stderr).not.toContain("\x1b");
});

const fileReaders = [
  "typing",
  "typing --words",
  "hangman --words",
  "maze --map",
  "machine",
  "replay",
  "import",
];

describe.each(fileReaders)("coinop %s FILE", (reader) => {
  const read = (path) => run([...reader.split(" "), path]);

  test("names what is wrong with a file", () => {
    expectRefusal(read(join(scratchFolder(), "absent.txt")), "absent.txt");
    expectRefusal(read(scratchFile("blank.txt", " \n")), "empty");
    expectRefusal(read(scratchFile("image.png", Buffer.from([137, 80, 0, 0]))), "binary");
    expectRefusal(read(scratchFile("old.txt", Buffer.from("café", "latin1"))), "decode");
  });

  test("refuses a huge file and an endless one by the limit, in little memory", () => {
    const huge = scratchFile("huge.txt", "");
    truncateSync(huge, 2 ** 33);
    expectRefusal(shell(`coinop ${reader} "${huge}"`), "limit of 64 MiB");
    expectRefusal(shell(`coinop ${reader} /dev/zero`), "limit of 64 MiB");
  });
});

test.each([
  ["yes | coinop import -", "limit of 64 MiB"],
  ["coinop walk --json </dev/zero", "limit of 64 KiB"],
  ["coinop hangman --plain </dev/zero", "limit of 64 KiB"],
  ["coinop machine turnstile --run </dev/zero", "limit of 64 KiB"],
  [`coinop memory --players ${"n".repeat(256)}`, "255"],
  [`coinop hangman --word ${"w".repeat(101)}`, "100"],
  [`coinop walk --seed ${"s".repeat(256)}`, "255"],
])("limit %# is refused by name", (line, limit) => {
  expectRefusal(shell(line), limit);
});

test.each(["turnstile --json", "turnstile --plain", "machine turnstile --run"])(
  "coinop %s leaves quietly when the reader of its output does",
  (args) => {
    const { stdout, stderr } = shell(`yes coin | (coinop ${args}; echo $? >&2) | head -1`);
    expect(stdout.split("\n")).toHaveLength(2);
    expect(stderr).toBe("0\n");
  },
);

test("the JSON face answers each line once, stops at the result, and writes no file", () => {
  const home = scratchFolder();
  const lines = runJson(["hangman", "--word", "ab"], ["", "a\r", "?", "b", "c"], { home });
  expect(lines.map((line) => Object.keys(line).slice(3, 4).join())).toEqual([
    ...["", "error", "", "hint", ""],
  ]);
  expect(lines.at(-1).result).toEqual({ outcome: "won", word: "ab" });
  expect(readdirSync(home)).toEqual([]);
});
