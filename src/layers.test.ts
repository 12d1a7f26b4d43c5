import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { layerFaults } from "../scripts/layers.js";

test("the source keeps to its layers", () => {
  const paths = readdirSync("src", { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path));
  const sources = new Map(paths.map((path) => [path, readFileSync(`src/${path}`, "utf8")]));
  expect(layerFaults(sources)).toEqual([]);
});

test.each([
  ["const now = Date.now();", "its clock"],
  ["const now = new Date();", "its clock"],
  ["setTimeout(tick, 5);", "its clock"],
  ["const roll = Math.random();", "no seed"],
  ['import { rules } from "../other/rules.ts";', "imports another game"],
  ['import { Store } from "../../session/store.ts";', "imports upward"],
  ['import { readFileSync } from "node:fs";', "knows Node"],
  ['import { Frame } from "../../ui/terminal/frame.ts";', "the terminal's views"],
  ['import { useState } from "preact/hooks";', "the page's views"],
  ['const { game } = await import("./game.ts");', "a circle"],
])("a new game's rules may not say %s", (code, fault) => {
  const sources = new Map([
    ["games/new/rules.ts", code],
    ["games/new/game.ts", 'import { rules } from "./rules.ts";'],
    ["games/other/rules.ts", ""],
    ["session/store.ts", ""],
  ]);
  expect(layerFaults(sources)).toEqual([expect.stringContaining(fault)]);
});
