import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { damaged } from "../../../test/support/readers.ts";
import { formatCsv, parseCsv } from "./history-csv.ts";
import { formatResult, parseHistory } from "./history-lines.ts";

const result = {
  id: "abc123",
  game: "memory",
  at: 1_766_000_000_123,
  mode: "6x6",
  outcome: "won",
  figures: { turns: 31, netAccuracy: -12.5 },
  details: { players: "=1+1" },
};

function linesOf(results) {
  return results.map(formatResult);
}

test("a name that looks like a formula stays text, and comes back unchanged", () => {
  const csv = formatCsv([result]);
  expect(csv).toContain(",'=1+1");
  expect(linesOf(parseCsv(csv).results)).toEqual(linesOf([result]));
});

test("any name survives an export and an import, and no cell begins like a formula", () => {
  const names = fc
    .string({ unit: fc.constantFrom(..."a =+-@'\",;|é日1") })
    .filter((text) => text.trim());
  fc.assert(
    fc.property(names, (players) => {
      const named = { ...result, details: { players } };
      const csv = formatCsv([named]);
      expect(Papa.parse(csv, { delimiter: "," }).data[1].at(-1)).not.toMatch(/^\s*[=+\-@]/);
      expect(linesOf(parseCsv(csv).results)).toEqual(linesOf([named]));
    }),
  );
});

test("a spreadsheet's save of the export gives the same results", () => {
  const saved = [
    "My games;;;",
    ";;;",
    "Mode;ID;Game;At;Outcome;Helped;Figures.net_accuracy;Figures.turns;Details.players",
    '"6x6";abc123;memory;2025-12-17 20:33:20.123+0100;won;FALSE;-12,5;31; \'=1+1',
    ";;;",
  ];
  expect(linesOf(parseCsv(saved.join("\n")).results)).toEqual(linesOf([result]));
});

test("a value that a spreadsheet has destroyed is named with its line, never guessed", () => {
  const csv = formatCsv([result]).replace("2025-12-17T19:33:20.123Z", "12/17/25 19:33");
  expect(parseCsv(csv)).toEqual({
    results: [],
    skipped: [{ line: 2, cause: expect.stringContaining('at is "12/17/25 19:33"') }],
  });
});

test("whatever is read from a damaged export is a whole result", () => {
  const csv = formatCsv([result, { ...result, id: "second" }]);
  const json = linesOf([result, result]).join("");
  fc.assert(
    fc.property(damaged(csv), damaged(json), (someCsv, someJson) => {
      const results = [...(parseCsv(someCsv)?.results ?? []), ...parseHistory(someJson).results];
      expect(parseHistory(linesOf(results).join("")).results).toHaveLength(results.length);
    }),
    { numRuns: 400 },
  );
});
