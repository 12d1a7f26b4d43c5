import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { command, run, runJson, scratchFolder } from "../support/run.ts";
import { open } from "../support/terminal.ts";

function homeWith(config) {
  const home = scratchFolder();
  writeFileSync(join(home, "config.toml"), config);
  return home;
}

function triesIn(home, ...flags) {
  return runJson(["hangman", ...flags], [], { home })[0].view.triesLeft;
}

test("a setting is a game's default, and a flag wins over it", () => {
  const { home } = run(["config", "hangman.tries", "9"]);
  expect(run(["config", "hangman.tries"], { home }).stdout).toBe("9\n");
  expect([triesIn(home), triesIn(home, "--tries", "3")]).toEqual([9, 3]);
  run(["config", "hangman.tries", "--unset"], { home });
  expect(triesIn(home)).toBe(6);
});

test("a flag sets aside a default that it cannot go with", () => {
  const home = homeWith("[hangman]\nevil = true\n");
  expect(runJson(["hangman", "--word", "a"], ["a"], { home })[1].result.outcome).toBe("won");
});

test("the theme is used, and a switch can be turned off again", async () => {
  const home = homeWith('theme = "dark"\nascii = true\n');
  const session = open(["walk", "--no-ascii"], { home });
  await session.until("╭──");
  expect(session.cell(0, 10).background).toBe(234);
});

test("a change keeps the user's comments, from a file as Windows saves it", () => {
  const home = homeWith('\ufeff# mine\r\ntheme = "dark" # at night\r\n\r\n[maze]\r\nlevel = 3\r\n');
  run(["config", "theme", "light"], { home });
  run(["config", "maze.steps", "on"], { home });
  expect(readFileSync(join(home, "config.toml"), "utf8")).toBe(
    '# mine\ntheme = "light" # at night\n\n[maze]\nlevel = 3\nsteps = true\n',
  );
});

test.each([
  [["theem", "dark"], "Did you mean theme?"],
  [["tries", "9"], "Did you mean hangman.tries?"],
  [["theme", "drak"], "Did you mean dark?"],
  [["hangman.tries", "99"], "from 1 to 26"],
  [["memory.size", "5x5"], "25"],
  [["hangman.words", "absent.txt"], "no file or folder"],
])("config %j is refused", (args, cause) => {
  expect(run(["config", ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("a file is remembered by its whole path, so that it is found from any folder", () => {
  const { home } = run(["config", "maze.map", "examples/maps/cellar.txt"]);
  const { stdout } = run(["config", "maze.map"], { home });
  expect(stdout.trim()).toBe(resolve("examples/maps/cellar.txt"));
});

test("a mistyped key in the file costs a warning and only that setting", () => {
  const home = homeWith("[hangman]\ntreis = 3\nword = 'cat'\n");
  const { stdout, stderr } = run(["hangman"], { home, input: [..."cat"] });
  expect(stderr).toContain("Did you mean hangman.tries?");
  expect(stdout).toContain("You won!");
});

test("a file that is not TOML is named with its line, and never overwritten", () => {
  const home = homeWith("ascii = true\ntheme = dark\n");
  expect(run(["config", "theme", "light"], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("config.toml, line 2"),
  });
  expect(readFileSync(join(home, "config.toml"), "utf8")).toBe("ascii = true\ntheme = dark\n");
});

test("six changes at once are all kept", async () => {
  const home = scratchFolder();
  const keys = ["ascii", "no-animation", "inspect", "ctrl-h", "typing.lazy", "hangman.evil"];
  const env = { COINOP_HOME: home };
  await Promise.all(
    keys.map((key) =>
      promisify(execFile)(process.execPath, [command, "config", key, "true"], { env }),
    ),
  );
  expect(run(["config"], { home }).stdout.match(/= true/g)).toHaveLength(6);
});
