import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { distancesFrom, isOpen, layoutOf, marks, tilesMarked } from "./map-graph.ts";
import { readMap } from "./map-text.ts";

const paths = ["data/maps", "examples/maps"].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);

test("at least four maps are built in", () => {
  expect(readdirSync("data/maps").length).toBeGreaterThanOrEqual(4);
});

describe.each(paths)("%s", (path) => {
  const text = readFileSync(path, "utf8");
  const rows = readMap(text, path);
  const layout = layoutOf(rows);
  const open = [...layout.exits.keys()].filter((tile) => isOpen(layout, tile));

  test("is saved clean, and fits beside the inspector with a row for the banner", () => {
    expect(`${rows.join("\n")}\n`).toBe(text);
    expect(layout.width).toBeLessThanOrEqual(27);
    expect(layout.height).toBeLessThanOrEqual(21);
  });

  test("has no dead end, and no place that a single enemy can shut off", () => {
    expect(open.filter((tile) => layout.exits[tile].length < 2)).toEqual([]);
    const chokePoints = open.filter((blocked) => {
      const from = layout.exits[blocked][0].to;
      const distances = distancesFrom([from], layout.exits.with(blocked, []));
      return open.some((tile) => distances[tile] === Infinity);
    });
    expect(chokePoints).toEqual([]);
  });

  test("has many loops", () => {
    const corridors = open.flatMap((tile) => layout.exits[tile]).length / 2;
    expect(corridors - open.length + 1).toBeGreaterThanOrEqual(10);
  });

  test("has a tunnel", () => {
    const leaps = (tile) =>
      layout.exits[tile].some(({ to }) => ![1, layout.width].includes(Math.abs(to - tile)));
    expect(open.some(leaps)).toBe(true);
  });

  test("has four potions, and a home that only enemies can enter and leave", () => {
    expect(tilesMarked(rows, marks.potion)).toHaveLength(4);
    expect(layout.homes.length).toBeGreaterThan(0);
    for (const home of layout.homes) {
      expect(layout.toOpen[home]).toBeGreaterThan(0);
      expect(layout.toOpen[home]).toBeLessThan(Infinity);
    }
  });
});
