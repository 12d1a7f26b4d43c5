import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { machineOf, machines, nthFromEnd } from "../../../test/support/machines.ts";
import { determinise } from "../convert/subsets.ts";
import { jflapLines } from "../formats/jflap/print.ts";
import { childNamed, parseXml } from "../formats/jflap/xml.ts";
import { svgLines } from "../formats/svg.ts";
import { tikzLines } from "../formats/tikz.ts";
import { distance, pointAt, pointsAlong } from "./curves.ts";
import { drawingOf } from "./drawing.ts";
import { laidOut, withPlaces } from "./layout.ts";
import { outside, overlaps } from "./shapes.ts";
import { sketchOf, stateText } from "./sketch.ts";

const at = (table, ...places) => ({
  ...table,
  rows: table.rows.map((row, state) =>
    places[state] ? { ...row, place: { x: places[state][0], y: places[state][1] } } : row,
  ),
});
const boxOf = ({ place, width, height }) => ({ ...place, width, height });
const placesOf = ({ rows }) => rows.map(({ place }) => place);
const overlapping = (boxes) =>
  boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlaps(box, other)));

test("a label hides no label and no state, wherever the states are", () => {
  const places = fc.array(fc.tuple(fc.nat(300), fc.nat(200)), { minLength: 6, maxLength: 6 });
  const property = fc.property(machines({ awkward: true }), places, (table, some) => {
    const { states, arrows } = drawingOf(sketchOf(at(table, ...some)));
    const labels = arrows.map(({ label }) => label);
    expect(overlapping(labels)).toEqual([]);
    expect(labels.filter((label) => states.some((one) => overlaps(label, boxOf(one))))).toEqual([]);
    expect(arrows.map(({ path, head }) => path + head).join()).not.toMatch(/NaN|Infinity/);
  });
  fc.assert(property, { numRuns: 200 });
});

test("in a layout, states are apart and no arrow passes through one", () => {
  const property = fc.property(machines(), (table) => {
    const { states, arrows } = drawingOf(sketchOf(laidOut(table)));
    expect(overlapping(states.map(boxOf))).toEqual([]);
    const points = arrows.flatMap(({ curve }) => pointsAlong(curve, 4));
    expect(points.filter((point) => states.some((one) => outside(boxOf(one), point) < -1))).toEqual(
      [],
    );
  });
  fc.assert(property, { numRuns: 100 });
});

test("arrows in both directions part, a long one bends round, and a loop takes the free side", () => {
  const table = machineOf("δ|a|b", "→p|q|r", "q|p|q", "r|-|-");
  const { arrows } = drawingOf(sketchOf(at(table, [0, 0], [120, 0], [240, 0])));
  const middle = (from, to) =>
    pointAt(arrows.find((one) => one.from === from && one.to === to).curve, 0.5);
  expect(distance(middle(0, 1), middle(1, 0))).toBeGreaterThan(20);
  expect(middle(0, 2).y).toBeLessThan(-30);
  expect(middle(1, 1).y).toBeGreaterThan(30);
});

describe("places", () => {
  const chain = machineOf("regex:ab");

  test("go through JFLAP's files unchanged, unless they lie outside its window", () => {
    const again = (...places) => placesOf(machineOf(...jflapLines(at(chain, ...places))));
    expect(again([50, 60.5], [200, 10], [90, 300])).toEqual([
      { x: 50, y: 60.5 },
      { x: 200, y: 10 },
      { x: 90, y: 300 },
    ]);
    expect(again([-100, 5], [0, 5], [100, 5]).map(({ x }) => x)).toEqual([80, 180, 280]);
  });

  test("are found for states that lack one, and for all if all have the same", () => {
    expect(placesOf(withPlaces(at(chain, [0, 0], undefined, [300, 0])))[1]).toEqual({
      x: 150,
      y: 0,
    });
    expect(withPlaces(at(chain, [0, 0], [0, 0], [0, 0]))).toEqual(laidOut(chain));
  });

  test("are not found past the limit", () => {
    expect(() => laidOut(determinise(machineOf(nthFromEnd(9))))).toThrow("limit of 300 states");
  });
});

test("the SVG is well formed and shows every name, whatever it is", () => {
  const property = fc.property(machines({ awkward: true }), (table) => {
    const text = [...svgLines(table)].join("\n");
    // The parser would forgive a stray < or &.
    expect(text.replace(/<\/?[a-z]+( [\w-]+="[^"<&]*")*\/?>|&#\d+;/gi, "")).not.toMatch(/[<>&]/);
    const shown = childNamed(parseXml(text, "t"), "svg").children.at(-1).children;
    expect(shown.slice(0, table.rows.length).map((one) => one.text)).toEqual(
      table.rows.map(stateText),
    );
  });
  fc.assert(property, { numRuns: 60 });
});

const hasTikz = spawnSync("kpsewhich", ["tikzlibraryautomata.code.tex"]).status === 0;

test.skipIf(!hasTikz)(
  "the TikZ compiles, whatever the states are called",
  () => {
    const ascii = Array.from({ length: 94 }, (_, code) => String.fromCharCode(33 + code));
    const names = [
      ...ascii,
      ..."αΩжąğőçß␣→≤–…",
      "q_1",
      "q0q1",
      "\\par",
      "^^M",
      "#\ufe0f\u20e3",
      "a\u0301\u0328",
    ];
    const rows = names.map((name, state) => ({
      name,
      final: false,
      targets: Object.assign([], { [state]: state }),
    }));
    const every = { name: "t", events: names, rows, missing: "reject" };
    const tables = [
      every,
      at(machineOf("regex:a"), [0, 0], [90_000, 0]),
      ...fc.sample(machines({ awkward: true }), 15),
    ];
    const folder = mkdtempSync(join(tmpdir(), "coinop-tikz-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const document = [
      String.raw`\documentclass{article}\usepackage{tikz}\usetikzlibrary{automata}\begin{document}`,
      ...tables.flatMap((table) => [...tikzLines(table), ""]),
      String.raw`\end{document}`,
    ];
    writeFileSync(join(folder, "t.tex"), document.join("\n"));
    const log = execFileSync("pdflatex", ["-halt-on-error", "-draftmode", "t.tex"], {
      cwd: folder,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
    });
    expect(log).not.toMatch(/^!/m);
  },
  120_000,
);
