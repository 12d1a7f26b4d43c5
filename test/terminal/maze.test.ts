import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { jsonLines, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

const ambush = "#######\n#.P. E#\n#######\n";
const untilTheEnd = ["right", ...Array(40).fill("wait")];

describe("through pipes", () => {
  test("a line is a tick, and a refused line is none", () => {
    const [start, moved, refused, waited] = runJson(["maze"], ["left", "jump", "wait"]);
    expect(start.view).toMatchObject({ score: 0, lives: 3, level: 1 });
    expect(start.view.player).toMatchObject({ x: 13, y: 13, state: "vulnerable" });
    expect(start.view.tiles).toHaveLength(21);
    expect(start.view.enemies.map(({ state }) => state)).toEqual(Array(4).fill("scattering"));
    expect(moved.events).toEqual([{ type: "dot", x: 12, y: 13, points: 10, tick: 1 }]);
    expect(refused).toMatchObject({ view: moved.view, error: expect.stringContaining("wait") });
    expect(waited.view).toMatchObject({ player: { x: 11 }, score: 20 });
  });

  test("a seed decides the game, and its recording plays the same without the map's file", () => {
    const record = join(scratchFolder(), "game.jsonl");
    const map = scratchFile("cellar.txt", readFileSync("examples/maps/cellar.txt"));
    const moves = Array(2000).fill("wait");
    const game = runJson(["maze", "--map", map, "--seed", "a", "--record", record], moves);
    expect(game.at(-1).result).toMatchObject({ outcome: "lost", score: 0, level: 1 });
    expect(runJson(["maze", "--map", map, "--seed", "b"], moves)).not.toEqual(game);
    rmSync(map);
    expect(runJson(["replay", record])).toEqual(game);
  });

  test("--level chooses the map and goes round", () => {
    const tilesAt = (level) => runJson(["maze", "--level", level])[0].view.tiles;
    expect(tilesAt("2")).not.toEqual(tilesAt("1"));
    expect(tilesAt("7")).toEqual(tilesAt("1"));
  });

  test("a faulty map is refused with its line and column", () => {
    const map = scratchFile("m.txt", "\ufeff#####\r\n#P#.#\r\n#####\r\n");
    const { status, stderr } = run(["maze", "--map", map]);
    expect(status).toBe(2);
    expect(stderr).toContain("m.txt, line 2, column 4: unreachable dot");
  });

  test("the plain face tells the game, and its score is kept", () => {
    const args = ["maze", "--inspect", "--map", scratchFile("ambush.txt", ambush)];
    const { stdout, home } = run(args, { input: untilTheEnd });
    expect(stdout).toContain("# . @ .   C #");
    expect(stdout).toContain("[maze.player] vulnerable --caught--> dead\nCaught by Hound!");
    expect(stdout).toContain("Game over. Score 10, level 1.");
    const [stats] = runJson(["stats", "maze"], [], { home });
    expect(stats.games).toBe(1);
    expect(stats.highScores).toMatchObject({ "map ambush, steps": [{ score: 10, level: 1 }] });
    expect(run(["stats", "maze"], { home }).stdout).toMatch(/High scores[\s\S]* 1\. +--- +10 +1 /);
  });

  test("each speed keeps its own scores", () => {
    const args = ["maze", "--speed", "slow", "--map", scratchFile("ambush.txt", ambush)];
    const { home } = run(args, { input: untilTheEnd });
    const [stats] = runJson(["stats", "maze"], [], { home });
    expect(Object.keys(stats.highScores)).toEqual(["map ambush, slow, steps"]);
  });

  test("a demo plays itself, and is not recorded", () => {
    const { stdout, home } = run([
      "maze",
      "--demo",
      "--map",
      "examples/maps/cellar.txt",
      "--seed",
      "1",
    ]);
    expect(stdout).toContain("Level 1 cleared!");
    expect(existsSync(join(home, "history.jsonl"))).toBe(false);
  });
});

describe("in full screen", () => {
  /** Nobody hunts here, so a slow machine loses no life. */
  const calmMap = () => scratchFile("calm.txt", "########\n#.P....#\n########\n");
  const saved = (home) => runJson(["resume", "maze"], [], { home })[0].view;

  test("fits 80×24, and tells its enemies apart with and without colour", async () => {
    const sprites = ["[H]", "<S>", "/F\\", "{C}"];
    const coloursOn = async (env) => {
      const session = open(["maze", "--inspect"], { env });
      await session.until(/maze\.enemy[\s\S]*Press an arrow key to start[\s\S]*steer/);
      return sprites.map((sprite) => session.cell(...Object.values(session.find(sprite))).colour);
    };
    expect(new Set(await coloursOn({})).size).toBe(4);
    expect(await coloursOn({ NO_COLOR: "1" })).toEqual(Array(4).fill(undefined));
  });

  test("moves on by itself, and is saved by p, even if killed after", async () => {
    const session = open(["maze", "--map", calmMap()]);
    await session.until("Ready");
    await session.press(keys.right, "Score 40");
    await session.press("p", "Paused");
    session.kill();
    await session.exited();
    expect(saved(session.home)).toMatchObject({ score: 40, player: { x: 6 } });

    const resumed = open(["resume"], { home: session.home });
    await resumed.until(/Score 40[\s\S]*Paused/);
    await resumed.press("a", "Level 1 cleared");
    await resumed.until("Level 2");
    resumed.send(keys.ctrl("q"));
    expect(await resumed.exited()).toBe(0);
    expect(saved(session.home)).toMatchObject({ level: 2, lives: 3 });
  });

  test("pauses in a small window, and waits for a key afterwards", async () => {
    const session = open(["maze", "--map", calmMap()]);
    await session.until("Ready");
    await session.press("l", "Score 40");
    session.resize(30, 8);
    await session.until("Window too small");
    session.resize(80, 24);
    await session.until(/Score 40[\s\S]*Press an arrow key to go on/);
  });

  test("--steps plays a tick a key, to an ending, a best to beat and a replay", async () => {
    const args = ["maze", "--steps", "--map", scratchFile("ambush.txt", ambush)];
    const session = open(args);
    await session.until("Ready");
    await session.press(`${keys.right}${" ".repeat(40)}`, /first record[\s\S]*Game over/);
    const [result] = jsonLines(readFileSync(join(session.home, "history.jsonl"), "utf8"));
    expect(result).toMatchObject({ game: "maze", figures: { score: 10, level: 1 } });
    await open(args, { home: session.home }).until(/Best +10/);
    const replay = open(["replay", "last"], { home: session.home });
    await replay.until("Caught by Hound");
    await replay.press(keys.up.repeat(4), /ended[\s\S]*Game over/);
  });

  test("the demo plays until the player takes over", async () => {
    const session = open(["maze", "--demo"]);
    await session.until(/Score [1-9][\s\S]*Demo/);
    await session.press(keys.tab, /Score 0[\s\S]*Press an arrow key to start/);
  });
});
