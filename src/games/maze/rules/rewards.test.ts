import { expect, test } from "vitest";
import { eventsOf, matchOn, play } from "../../../../test/support/maze.ts";
import { Match } from "../../../engine/match.ts";
import { rules } from "./rules.ts";
import { tuningAt } from "./tuning.ts";

const corridor = ["######", "#P...#", "######"];

test("each threshold gives one life, also when a bonus passes two at once", () => {
  const match = matchOn(corridor, {
    level: { bonusPoints: 500 },
    tuning: { extraLifeScores: [20, 100, 200] },
  });
  expect(play(match, "right")).toMatchObject({ score: 10, lives: 3 });
  expect(play(match, "wait")).toMatchObject({ score: 20, lives: 4 });
  expect(play(match, "wait")).toMatchObject({ score: 530, lives: 6, phase: "cleared" });
  expect(eventsOf(match, "bonus")).toEqual([{ type: "bonus", points: 500 }]);
});

test("options without a tuning score as their replays always have", () => {
  const match = new Match(rules, { maps: [{ name: "old", rows: corridor }] }, "seed");
  expect(play(match, "right wait wait")).toMatchObject({ score: 30, lives: 3 });
});

test("a speed changes only the length of a tick", () => {
  const [slow, normal, fast] = ["slow", "normal", "fast"].map(tuningAt);
  expect(slow).toEqual({ ...normal, tickMilliseconds: 210 });
  expect(fast).toEqual({ ...normal, tickMilliseconds: 100 });
});

test("being alive at the last tick wins", () => {
  const match = matchOn(corridor, { lastTick: 2 });
  play(match, "right wait");
  expect(match.result).toEqual({ outcome: "won", score: 20, level: 1, ticks: 2 });
});
