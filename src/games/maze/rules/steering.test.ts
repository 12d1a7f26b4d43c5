import { expect, test } from "vitest";
import { matchOn } from "../../../../test/support/maze.ts";
import { seededRandom } from "../../../engine/random.ts";
import { tileAt } from "./map-graph.ts";
import { aimOf, chooseExit } from "./steering.ts";

const hall = ["P.E".padEnd(20), ...Array(19).fill("")];

/** The player at (10,10) going right, and every enemy at one place, going up. */
function position(state, place) {
  const start = matchOn(hall).state;
  const player = {
    ...start.player,
    tile: tileAt(start.layout, { x: 10, y: 10 }),
    heading: "right",
  };
  const tile = tileAt(start.layout, place);
  const enemies = start.enemies.map((enemy) => ({ ...enemy, state, tile, heading: "up" }));
  return { ...start, player, enemies };
}

function aims(state) {
  return state.enemies.map((enemy) => Object.values(aimOf(enemy, state)).join());
}

function houndsWay(state) {
  return chooseExit(state.enemies[0], state, seededRandom("test")).direction;
}

test("in a chase they aim at the player, ahead, across from Hound, and at the player from afar", () => {
  expect(aims(position("chasing", { x: 5, y: 3 }))).toEqual(["10,10", "14,10", "19,17", "10,10"]);
});

test("Crow makes for its corner when it is near", () => {
  expect(aims(position("chasing", { x: 8, y: 8 }))[3]).toBe("0,19");
});

test("each scatters to a corner of its own", () => {
  expect(aims(position("scattering", { x: 5, y: 3 }))).toEqual(["0,0", "19,0", "19,19", "0,19"]);
});

test("an enemy steps toward its aim, or away when running, but never back", () => {
  expect(houndsWay(position("chasing", { x: 5, y: 10 }))).toBe("right");
  expect(houndsWay(position("running", { x: 5, y: 10 }))).toBe("left");
  expect(houndsWay(position("chasing", { x: 9, y: 3 }))).toBe("right");
});
