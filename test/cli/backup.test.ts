import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillIn } from "../../src/games/typing/records/profile.ts";
import { command, run, runJson, scratchFolder } from "../support/run.ts";

function contentsOf(home) {
  const names = readdirSync(home, { recursive: true }).filter((name) =>
    statSync(join(home, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(home, name), "utf8")]));
}

function livedInHome() {
  const home = scratchFolder();
  cpSync("test/samples/format-1/home", home, { recursive: true });
  mkdirSync(join(home, "texts"));
  writeFileSync(join(home, "texts/José.txt"), "A text of my own.\n");
  return home;
}

const backupOf = (home) => run(["export", "--all"], { home }).stdout;

test("a backup moves a whole home, and importing it again changes nothing", () => {
  const before = contentsOf(livedInHome());
  const input = backupOf(livedInHome());
  const { home, stdout, stderr } = run(["import", "-"], { input });
  expect(stderr).toBe("");
  expect(stdout).toMatch(
    /^Added 9 results.\nMerged the settings, .*4 saves, 9 replays and 1 text.\n$/,
  );
  const after = contentsOf(home);
  for (const [name, text] of Object.entries(before)) {
    if (!name.startsWith("profiles")) expect(after[name], name).toBe(text);
  }
  const { bests, learned } = JSON.parse(before["profiles/typing.json"]);
  expect(JSON.parse(after["profiles/typing.json"]).bests).toEqual(bests);
  const arrived = JSON.parse(after["progress/typing.json"]).learned;
  expect(arrived).toMatchObject({ bookmarks: learned.bookmarks, runs: learned.runs });
  expect(skillIn(arrived)).toEqual(learned.skill);

  expect(run(["import", "-"], { home, input }).stdout).toContain("No other file had anything new");
  expect(contentsOf(home)).toEqual(after);
});

test("a backup merges into a home that is in use, and loses nothing of either", () => {
  const { home } = run(["hangman", "--word", "dog"], { input: [..."dog"] });
  run(["hangman", "--word", "cat"], { home, input: ["c"] });
  run(["config", "theme", "light"], { home });
  const ourSave = contentsOf(home)["saves/hangman.jsonl"];
  const source = livedInHome();
  const input = backupOf(source);
  run(["import", "-"], { home, input });

  const after = contentsOf(home);
  expect(runJson(["export"], [], { home })).toHaveLength(10);
  expect(run(["config"], { home }).stdout).toContain('theme = "light"\nhangman.tries = 8');
  expect(after["saves/hangman.jsonl"]).toBe(ourSave);
  expect(Object.values(after)).toContain(contentsOf(source)["saves/hangman.jsonl"]);
  expect(runJson(["resume", "hangman"], [], { home })).toEqual(
    runJson(["resume", "hangman"], [], { home: source }),
  );

  run(["import", "-"], { home, input });
  expect(contentsOf(home)).toEqual(after);
});

test("a backup writes only coinop's own files, and says if it was cut off", () => {
  const lines = [
    { format: 1, backup: "coinop", files: 4, results: 3 },
    { file: "../outside.txt", text: "x" },
    { file: "texts/../../outside.txt", text: "x" },
    { file: "saves/chase.jsonl", text: "nonsense" },
    { file: "config.toml", text: '[hangman]\nwords = "/no/such/list.txt"\ntries = 9\n' },
  ];
  const folder = scratchFolder();
  const home = join(folder, "home");
  const { stdout } = run(["import", "-"], {
    home,
    input: lines.map((line) => JSON.stringify(line)),
  });
  expect(stdout.match(/^Skipped "/gm)).toHaveLength(3);
  expect(stdout).toContain("hangman.words is left out");
  expect(stdout).toContain("lacks its last 3 lines");
  expect(contentsOf(folder)).toEqual({ "home/config.toml": "[hangman]\ntries = 9\n" });
});

test("a backup that the disk cuts off is a failure, and an import says that it is short", () => {
  const path = join(scratchFolder(), "backup.jsonl");
  const script = `trap "" XFSZ; ulimit -f 8; "$0" "$1" export --all > "$2"`;
  const env = { PATH: process.env.PATH, COINOP_HOME: livedInHome() };
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, command, path], {
    env,
  });
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("the output is cut off")]);
  const input = backupOf(livedInHome()).slice(0, -20);
  expect(run(["import", "-"], { input }).stdout).toContain("lacks its last 1 line");
});

test("web --out replaces a page, and no other file", () => {
  const folder = scratchFolder();
  const [notes, page] = ["notes.txt", "page.html"].map((name) => join(folder, name));
  writeFileSync(notes, "precious");
  expect(run(["web", "--out", notes]).stderr).toContain("it exists, and is not coinop's page");
  expect(readFileSync(notes, "utf8")).toBe("precious");
  expect([page, page].map((path) => run(["web", "--out", path]).status)).toEqual([0, 0]);
});
