import { expect, test } from "vitest";
import { matchOn } from "../../../../test/support/maze.ts";
import { layoutOf } from "../rules/map-graph.ts";
import { heightOfSign, placeBetweenSteps, tunnelMouth } from "./places.ts";

test("a slow enemy is drawn at an even pace, and always nearest to its own tile", () => {
  const rows = ["##############", "#.P         E#", "##############"];
  const match = matchOn(rows, { level: { speed: 56 } });
  const drawn = Array.from({ length: 12 }, () => {
    match.apply("wait");
    const [hound] = match.view.enemies;
    const { x } = placeBetweenSteps(hound, layoutOf(rows));
    expect(Math.abs(x - hound.x)).toBeLessThanOrEqual(0.5);
    return x;
  });
  for (let tick = 2; tick < drawn.length; tick++) {
    expect(drawn[tick - 1] - drawn[tick]).toBeCloseTo(0.56);
  }
});

test("whoever takes a tunnel comes in from beyond the far edge", () => {
  expect(tunnelMouth({ x: 0, y: 10 }, { x: 26, y: 10 })).toEqual({ x: 27, y: 10 });
  expect(tunnelMouth({ x: 4, y: 20 }, { x: 4, y: 0 })).toEqual({ x: 4, y: -1 });
  expect(tunnelMouth({ x: 1, y: 10 }, { x: 0, y: 10 })).toBeUndefined();
});

test("a sign keeps clear of the hunters and the mouse, wherever their homes are", () => {
  expect(heightOfSign([0.07, 0.64])).toBe(0.4);
  expect(heightOfSign([0.35, 0.45, 0.75])).toBe(0.12);
});
