import { describe, expect, test } from "vitest";
import { eventsOf, matchOn, play, waitUntil } from "../../../../test/support/maze.ts";
import { baseTuning } from "./tuning.ts";

const ring = ["#######", "#P....#", "#.###.#", "#.....#", "#######"];

describe("the player", () => {
  test("stands until steered, keeps moving, and stops at a wall", () => {
    const match = matchOn(ring);
    expect(play(match, "wait").player).toMatchObject({ x: 1, y: 1 });
    expect(play(match, "right wait")).toMatchObject({ player: { x: 3 }, score: 20, dotsLeft: 9 });
    expect(play(match, "wait wait wait wait").player).toMatchObject({ x: 5, y: 1 });
    expect(match.view.tiles[1]).toBe("#     #");
  });

  test("takes an early turn at the first opening, and only once", () => {
    const match = matchOn(ring);
    expect(play(match, "right down wait wait").player).toMatchObject({ x: 5, y: 1, turn: "down" });
    expect(play(match, "wait").player).toMatchObject({ x: 5, y: 2, turn: null });
  });

  test("buffers only the latest turn", () => {
    expect(play(matchOn(ring), "right down up wait wait wait").player).toMatchObject({ y: 1 });
  });

  test("turns back at once", () => {
    expect(play(matchOn(ring), "l d j").player).toMatchObject({ x: 2, heading: "left" });
  });

  test("goes through tunnels on both axes", () => {
    const cross = ["## ##", "##.##", " .P.", "##.##", "## ##"];
    expect(play(matchOn(cross), "left wait wait").player).toMatchObject({ x: 4, y: 2 });
    expect(play(matchOn(cross), "down wait wait").player).toMatchObject({ x: 2, y: 0 });
  });

  test("stops at a gap with a wall opposite, and at a door", () => {
    const match = matchOn(["#####", " P-.#", "#...#", "#####"]);
    expect(play(match, "right").player.x).toBe(1);
    expect(play(match, "left wait wait").player.x).toBe(0);
  });
});

describe("meeting an enemy", () => {
  test.each([1, 2, 3, 4, 5, 6])("head on across %i tiles, nobody passes through", (gap) => {
    const corridor = `#.P${" ".repeat(gap - 1)}E#`;
    const wall = "#".repeat(corridor.length);
    const match = matchOn([wall, corridor, wall]);
    play(match, "right");
    waitUntil(match, ({ phase }) => phase === "caught");
    const { player, enemies, lives, tick } = match.view;
    expect([player.state, lives, tick]).toEqual(["dead", 2, Math.ceil(gap / 2)]);
    expect(enemies[0].x).toBe(player.x);
  });

  test("a potion under an enemy saves nobody", () => {
    const view = play(matchOn(["#######", "#.P oE#", "#######"]), "right wait");
    expect(view).toMatchObject({ phase: "caught", score: 0, potion: { state: "available" } });
  });

  test("the next life starts afresh among the same dots, and the third is the last", () => {
    const match = matchOn(["########", "#.P.  E#", "########"]);
    play(match, "right wait");
    expect(play(match, "wait")).toMatchObject({
      phase: "ready",
      player: { x: 2, state: "vulnerable", heading: null },
      lives: 2,
      dotsLeft: 1,
    });
    expect(match.view.enemies[0]).toMatchObject({ x: 6, state: "scattering" });
    waitUntil(match, ({ lives }) => lives === 0);
    expect(match.result).toMatchObject({ outcome: "lost", score: 10, level: 1 });
  });
});

describe("a potion", () => {
  const caged = ["#########", "#.oPo#E##", "#########"];

  test("lasts its ticks, with a warning, and the three machines move together", () => {
    const match = matchOn(caged);
    const states = ({ player, enemies, potion }) => [player.state, enemies[3].state, potion.state];
    expect(states(play(match, "right"))).toEqual(["invincible", "running", "using"]);
    const { potionTicks } = baseTuning.levels[0];
    const calm = waitUntil(match, () => eventsOf(match, "potion-fading").length > 0);
    expect(calm).toBe(potionTicks - baseTuning.warningTicks);
    expect(calm + waitUntil(match, ({ potion }) => potion.state !== "using")).toBe(potionTicks);
    expect(states(match.view)).toEqual(["vulnerable", "scattering", "available"]);
  });

  test("starts again with another, and is done when none is left", () => {
    const match = matchOn(["#########", "#.Po o#E#", "#########"]);
    const full = play(match, "right").potion.ticksLeft;
    expect(play(match, "wait wait").potion.ticksLeft).toBe(full);
    waitUntil(match, ({ potion }) => potion.state !== "using");
    expect(match.view.potion.state).toBe("done");
  });

  test("makes the enemies worth 200, 400, 800 and 1,600", () => {
    const match = matchOn(["##########", "#.PoEEEE #", "##########"], {
      tuning: { runningSpeed: 1 },
    });
    expect(play(match, "right wait wait wait wait").score).toBe(50 + 3000);
    expect(eventsOf(match, "defeated").map(({ points }) => points)).toEqual([200, 400, 800, 1600]);
  });

  test("a defeated enemy goes home through its door, rests and hunts again", () => {
    const match = matchOn(["###########", "#.Po    -E#", "###########"]);
    play(match, "wait wait wait wait right");
    const hound = () => match.view.enemies[0];
    waitUntil(match, () => hound().state === "defeated");
    waitUntil(match, () => hound().state !== "defeated");
    expect(hound().x).toBe(9);
    expect(match.view.potion.state).toBe("done");
    waitUntil(match, ({ phase }) => phase === "caught");
    expect(eventsOf(match, "caught")).toEqual([{ type: "caught", enemy: "Hound" }]);
  });
});

test("waves alternate, and wait while a potion lasts", () => {
  const match = matchOn(["########", "#.Po#E##", "########"]);
  const { scatterTicks, chaseTicks, potionTicks } = baseTuning.levels[0];
  const ticksUntil = (state) => waitUntil(match, ({ enemies }) => enemies[0].state === state);
  expect(ticksUntil("chasing")).toBe(scatterTicks);
  expect(ticksUntil("scattering")).toBe(chaseTicks);
  play(match, "right");
  expect(ticksUntil("chasing")).toBe(potionTicks + scatterTicks);
});

test("the first level's waves last about 7 s and 20 s, and its potions about 6 s", () => {
  const { tickMilliseconds, levels } = baseTuning;
  const seconds = ["scatterTicks", "chaseTicks", "potionTicks"].map((name) =>
    Math.round((levels[0][name] * tickMilliseconds) / 1000),
  );
  expect(seconds).toEqual([7, 20, 6]);
});

test("each level has faster enemies and a shorter potion than the last", () => {
  const { levels } = baseTuning;
  for (const [index, level] of levels.slice(1).entries()) {
    expect(level.speed).toBeGreaterThan(levels[index].speed);
    expect(level.potionTicks).toBeLessThan(levels[index].potionTicks);
  }
});

test("an enemy takes as many steps in 100 ticks as its speed", () => {
  const match = matchOn(["#".repeat(90), `#.P${" ".repeat(85)}E#`, "#".repeat(90)], {
    level: { speed: 67 },
  });
  expect(play(match, "wait ".repeat(100)).enemies[0].x).toBe(88 - 67);
});

describe("a level", () => {
  const short = ["######", "#P..o#", "######"];

  test("is cleared by its dots, and the next is stocked again", () => {
    const match = matchOn(short);
    expect(play(match, "right wait")).toMatchObject({ phase: "cleared", level: 1 });
    expect(match.result).toBeUndefined();
    expect(play(match, "wait")).toMatchObject({ phase: "ready", level: 2, score: 20, dotsLeft: 2 });
  });

  test("wins the game if it is the last", () => {
    const match = matchOn(short, { lastLevel: 1 });
    play(match, "right wait");
    expect(match.result).toEqual({ outcome: "won", score: 20, level: 1, ticks: 2 });
  });
});

describe("a coin", () => {
  function withCoin() {
    const tuning = { coinsPerLevel: 1, coinNearest: 3, coinFarthest: 3 };
    const match = matchOn(["#########", "#.  P.###", "#########"], { tuning });
    expect(play(match, "right").coin).toMatchObject({ x: 2, y: 1, points: 300 });
    return match;
  }

  test("comes part way through a level, and scores when taken", () => {
    expect(play(withCoin(), "left wait wait")).toMatchObject({ coin: null, score: 310 });
  });

  test("goes if it is left, and does not come back", () => {
    const match = withCoin();
    expect(waitUntil(match, ({ coin }) => coin === null)).toBe(baseTuning.coinTicks);
    expect(play(match, "wait wait")).toMatchObject({ coin: null, score: 10 });
  });
});
