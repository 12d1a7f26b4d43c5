// Tournaments of built-in bots, of outside ones, and of some that behave badly.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { jsonLines, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";

const child = `"${process.execPath}" examples/bots/memory-child.js`;
const guessing = (letters) =>
  `while read _; do ${[...letters].map((letter) => `echo ${letter}; read _;`).join(" ")} done`;

function hold(game, entrants, ...flags) {
  const table = Papa.unparse([["name", "command"], ...Object.entries(entrants)]);
  return run(["tournament", game, "--entrants", scratchFile("class.csv", table), ...flags]);
}

function standingsOf(game, entrants, ...flags) {
  const { status, stdout, stderr } = hold(game, entrants, ...flags, "--json");
  expect(status, stderr).toBe(0);
  const { standings } = JSON.parse(stdout);
  return { standings, stderr, of: (name) => standings.find((each) => each.name === name) };
}

describe("in memory, bots play each other", () => {
  const entrants = { Weak: "easy", Child: child, Strong: "cpu:Perfect" };

  test("every pair plays every game, and the best comes first", () => {
    const { standings } = standingsOf("memory", entrants, "--games", "10");
    expect(standings.map(({ name }) => name)).toEqual(["Strong", "Child", "Weak"]);
    for (const { games, wins, draws, losses, forfeits, score } of standings) {
      expect([games, wins + draws + losses, forfeits]).toEqual([20, 20, 0]);
      expect(score).toBe(wins + draws / 2);
    }
    expect(standings.reduce((sum, { score }) => sum + score, 0)).toBe(30);
  });

  test("the standings do not depend on the number of cores", () => {
    const builtIn = { A: "easy", B: "normal", C: "greedy", D: "normal" };
    const withJobs = (jobs) => standingsOf("memory", builtIn, "--games", "6", "--jobs", jobs);
    expect(withJobs("3").standings).toEqual(withJobs("1").standings);
  });

  test("the seats alternate, and each lost game is a replay with the entrants' names", () => {
    const folder = join(scratchFolder(), "lost");
    standingsOf("memory", { Ann: "perfect", "../Bo b": "easy" }, "--games", "2", "--keep", folder);
    const files = readdirSync(folder);
    expect(files).toEqual(["_Bo_b-1-against-Ann.jsonl", "_Bo_b-2-against-Ann.jsonl"]);
    const endings = files.map((file) => runJson(["replay", join(folder, file)]).at(-1));
    expect(endings.map(({ view }) => view.players[0].name)).toEqual(["Ann", "../Bo b"]);
    expect(endings.map(({ result }) => result.winners)).toEqual([["Ann"], ["Ann"]]);
  });

  test("a bot is called You, as in the arena, whatever the entrants are called", () => {
    const log = scratchFile("seen.jsonl", "");
    const entrants = { "cpu:easy": `tee "${log}" | ${child}`, You: "easy" };
    const { of } = standingsOf("memory", entrants, "--games", "4");
    expect(of("cpu:easy").forfeits).toBe(0);
    const asked = jsonLines(readFileSync(log, "utf8")).filter(({ result }) => !result);
    expect(new Set(asked.map(({ view }) => view.players[view.turn].name))).toEqual(
      new Set(["You"]),
    );
    expect(new Set(asked.map(({ view }) => view.turn))).toEqual(new Set([0, 1]));
  });

  test("broken bots cost only their own games, and win none from each other", () => {
    const entrants = {
      Typo: "echo 'SyntaxError: bad' >&2; echo 'version 1' >&2; exit 1",
      Gone: "no-such-program",
      Child: child,
      Flood: "yes junk",
    };
    const { of, standings, stderr } = standingsOf("memory", entrants, "--games", "8");
    expect(standings[0]).toMatchObject({ name: "Child", games: 24, wins: 24, forfeits: 0 });
    for (const name of ["Typo", "Gone"]) expect(of(name)).toMatchObject({ forfeits: 24, score: 0 });
    expect(stderr.match(/Typo forfeits game/g)).toHaveLength(1);
    expect(stderr).toContain("It wrote: SyntaxError: bad");
    expect(stderr.match(/Typo gave no answer in 3 games in a row/g)).toHaveLength(1);
  });
});

describe("elsewhere, each bot plays the same games alone", () => {
  test("hangman's score is the tries left, and only lost games are kept", () => {
    const folder = scratchFolder();
    const entrants = { Lost: guessing("zyxwvu"), Slow: guessing("zyab"), Sure: guessing("ab") };
    const flags = ["--word", "ab", "--tries", "6", "--games", "2", "--keep", folder];
    expect(standingsOf("hangman", entrants, ...flags).standings).toEqual([
      { name: "Sure", games: 2, wins: 2, draws: 0, losses: 0, forfeits: 0, score: 6 },
      { name: "Slow", games: 2, wins: 2, draws: 0, losses: 0, forfeits: 0, score: 4 },
      { name: "Lost", games: 2, wins: 0, draws: 0, losses: 2, forfeits: 0, score: 0 },
    ]);
    expect(readdirSync(folder)).toEqual(["Lost-1.jsonl", "Lost-2.jsonl"]);
  });

  test("a bot has the results that the arena gives it", () => {
    const flags = ["--games", "30", "--seed", "otter"];
    const [{ wins, losses }] = runJson(["arena", "hangman", "--bot", "greedy", ...flags]);
    const { standings } = standingsOf("hangman", { A: "greedy", B: "greedy" }, ...flags);
    expect(standings).toMatchObject([
      { wins, losses },
      { wins, losses },
    ]);
  });

  test("a shortest win in chase scores 100", () => {
    expect(standingsOf("chase", { A: "best" }, "--games", "3").standings[0].score).toBe(100);
  });

  test("the maze's score is that of a whole game, not of one level", () => {
    const [{ result }] = runJson(["arena", "maze", "--bot", "best", "--games", "1", "--each"]);
    const { of } = standingsOf("maze", { Best: "best" }, "--games", "1");
    expect(of("Best").score).toBeGreaterThan(result.score);
  });
});

describe("the standings", () => {
  const entrants = { '=SUM(1,"2")': "best", "李\x1b[2J明": "best", Last: "exit 1" };

  test("are a table in which equal scores share a place", () => {
    const { stdout } = hold("chase", entrants, "--games", "2");
    expect(stdout.split("\n").slice(-5, -1)).toEqual([
      "place  name          score  games  wins  draws  losses  forfeits",
      '    1  =SUM(1,"2")  100.00      2     2      0       0         0',
      "    1  李明         100.00      2     2      0       0         0",
      "    3  Last           0.00      2     0      0       2         2",
    ]);
  });

  test("keep a name as text in a spreadsheet", () => {
    const rows = Papa.parse(hold("chase", entrants, "--games", "2", "--csv").stdout.trim()).data;
    expect(rows.slice(0, 2)).toEqual([
      ["place", "name", "games", "wins", "draws", "losses", "forfeits", "score"],
      ["1", `'=SUM(1,"2")`, "2", "2", "0", "0", "0", "100"],
    ]);
  });
});

test.each([
  ["typing", { A: "best" }, [], "typing has no tournament"],
  ["memory", { A: "easy" }, [], "lists only one"],
  ["chase", { A: "best" }, ["--keep", "package.json"], "Cannot make the folder package.json"],
  ["chase", { A: "best" }, ["--csv", "--json"], "not both"],
])("a tournament of %s for %j with %j is refused", (game, entrants, flags, cause) => {
  expect(hold(game, entrants, ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("--keep replaces no file of another kind", () => {
  const notes = scratchFile("A-1.jsonl", "my notes");
  const { status, stderr } = hold("chase", { A: "exit 1" }, "--keep", join(notes, ".."));
  expect([status, readFileSync(notes, "utf8")]).toEqual([2, "my notes"]);
  expect(stderr).toContain("is not a replay");
});
