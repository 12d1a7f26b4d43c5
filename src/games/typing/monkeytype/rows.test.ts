import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../engine/input-error.ts";
import { isResult } from "../../../session/formats/result.ts";
import { importer } from "./importer.ts";

const usual = {
  _id: "694f3a80c1d2e3f4a5b6c7d8",
  isPb: "",
  wpm: "53.2",
  acc: "95.68",
  rawWpm: "55.6",
  consistency: "71.04",
  charStats: "133;5;1;2",
  mode: "time",
  mode2: "30",
  quoteLength: "",
  restartCount: "2",
  testDuration: "30.01",
  afkDuration: "0",
  incompleteTestSeconds: "4.5",
  punctuation: "false",
  numbers: "false",
  language: "english",
  funbox: "none",
  difficulty: "normal",
  lazyMode: "false",
  blindMode: "false",
  bailedOut: "false",
  tags: "",
  timestamp: "1766801234567",
};
const header = Object.keys(usual);
const tags = "64aa01b2c3d4e5f601234567;64aa01b2c3d4e5f601234568";
const rows = [
  usual,
  { ...usual, _id: "b2", funbox: "pace,zen", tags, timestamp: "1766801300000" },
  { ...usual, _id: "c3", mode: "words", mode2: "25", punctuation: "true", isPb: "true" },
];

function exported(some, columns = header) {
  return [columns, ...some.map((row) => columns.map((column) => row[column]))]
    .map((cells) => cells.join(","))
    .join("\n");
}

function oldLayout(text) {
  return text.replace("pace,zen", "pace#zen").replaceAll(",", "|").replaceAll(";", ",");
}

/** The cells of a file as a spreadsheet opens it: cut at one delimiter, and padded to a rectangle. */
function opened(text, delimiter = ",") {
  const grid = text.split("\n").map((line) => line.split(delimiter));
  const width = Math.max(...grid.map((cells) => cells.length));
  return grid.map((cells) => [...cells, ...Array(width - cells.length).fill("")]);
}

function saved(grid, delimiter = ",", change = (cell) => cell) {
  const written = (cell) => (cell.includes(delimiter) ? `"${cell}"` : cell);
  return grid.map((cells) => cells.map(change).map(written).join(delimiter)).join("\n");
}

const read = (change) => importer.read(exported([{ ...usual, ...change }]));
const clean = importer.read(exported(rows));

test("a row becomes a result", () => {
  expect(read({})).toEqual({
    results: [
      {
        id: usual._id,
        game: "typing",
        at: 1766801234567,
        mode: "time 30",
        figures: { wpm: 53.2, raw: 55.6, accuracy: 95.68, consistency: 71.04, seconds: 30.01 },
        details: { source: "Monkeytype" },
      },
    ],
    skipped: [],
  });
});

test("a row with several funboxes is read whole, with the right timestamp", () => {
  expect(clean.skipped).toEqual([]);
  expect(clean.results.map(({ at }) => at)).toEqual([1766801234567, 1766801300000, 1766801234567]);
  expect(clean.results[1].details.funbox).toBe("pace,zen");
  expect(read({ funbox: "memory,58008,no_quit" }).results[0].at).toBe(1766801234567);
});

test.each([
  [{ mode: "words", mode2: "50" }, "count 50"],
  [{ punctuation: "true", numbers: "true" }, "time 30 punctuation numbers"],
  [{ language: "english_1k" }, "time 30 1k"],
  [{ language: "spanish" }, "time 30 es"],
  [{ language: "code_c++" }, "time 30 code_c++"],
  [{ mode: "quote", mode2: "4021", quoteLength: "0" }, "passage short"],
  [{ mode: "quote", mode2: "-1", quoteLength: "3" }, "passage long"],
  [{ mode: "quote", mode2: "7" }, "passage"],
  [{ mode: "custom", mode2: "custom" }, "custom"],
])("%o is the mode %s", (change, mode) => {
  expect(read(change).results[0].mode).toBe(mode);
});

test.each([
  [{ bailedOut: "true" }, "bailed out"],
  [{ funbox: "58008" }, "played with a funbox"],
  [{ funbox: "mirror", isPb: "true" }, undefined],
  [{ mode: "zen", mode2: "zen" }, "zen mode has no text"],
  [{ testDuration: "0.4" }, "under a second"],
  [{ wpm: "420" }, "over 350 words a minute"],
])("%o is kept, and is unranked as: %s", (change, unranked) => {
  expect(read(change).results.map((result) => result.unranked)).toEqual([unranked]);
});

test("figures that an old result lacks are left out, and long ones are rounded", () => {
  const { results } = read({ consistency: "undefined", rawWpm: "", testDuration: "29.99712" });
  expect(results[0].figures).toEqual({ wpm: 53.2, accuracy: 95.68, seconds: 30 });
});

describe("the same results come from", () => {
  const text = exported(rows);
  const german = (cell) =>
    ({ true: "WAHR", false: "FALSCH" })[cell] ?? cell.replace(/^(\d+)\.(\d+)$/, "$1,$2");
  const capitals = (cell) => cell.replace(/^(true|false)$/, (word) => word.toUpperCase());
  const [headerLine, ...lines] = text.split("\n");

  test.each([
    ["the old layout", oldLayout(text)],
    ["a spreadsheet's commas", saved(opened(text), ",", capitals)],
    ["semicolons and decimal commas", saved(opened(text), ";", german)],
    ["semicolons, with no list quoted", text.replaceAll(",", ";")],
    ["tabs", saved(opened(text), "\t")],
    ["quotes round every cell", saved(opened(text), ",", (cell) => `"${cell}"`)],
    ["a title and empty rows", `My typing, 2025\n\n${text.replaceAll("\n", "\n,,,\n\n")}\n`],
    ["columns moved in a spreadsheet", saved(opened(text).map((cells) => cells.reverse()))],
    ["columns written in another order", exported(rows, header.toReversed())],
    ["the timestamp written first", exported(rows, ["timestamp", ...header.slice(0, -1)])],
    ["a column of remarks", saved(opened(text).map((cells, y) => [y ? "ok" : "note", ...cells]))],
    ["the old layout cut at its commas", saved(opened(oldLayout(text)))],
    ["the old layout cut at its bars", saved(opened(oldLayout(text), "|"), ";", german)],
    ["the new layout cut at its semicolons", saved(opened(text, ";"), ";")],
    ["each line kept in one cell", saved(opened(text, "\t"))],
    ["two files joined", [headerLine, lines[0], headerLine, ...lines.slice(1)].join("\n")],
    ["grouped digits", saved(opened(text), ";").replaceAll("1766801234567", "1.766.801.234.567")],
    ["an exponent with every digit", text.replaceAll("1766801234567", "1.766801234567E+12")],
  ])("%s", (_, variant) => {
    expect(importer.read(variant)).toEqual(clean);
  });

  test("any order of the columns", () => {
    const orders = fc.shuffledSubarray(header, { minLength: header.length });
    fc.assert(
      fc.property(orders, (order) => {
        expect(importer.read(exported(rows, order))).toEqual(clean);
        const places = [...order.map((column) => header.indexOf(column)), header.length];
        const moved = opened(text).map((cells) => places.map((place) => cells[place]));
        expect(importer.read(saved(moved, ";"))).toEqual(clean);
      }),
    );
  });
});

test.each([
  [{ timestamp: "1.7668E+12" }, 'timestamp "1.7668E+12" has lost digits in a spreadsheet'],
  [{ timestamp: "1.7668E+12", funbox: "pace,zen" }, 'timestamp "1.7668E+12" has lost digits'],
  [{ _id: "6.94138E+23" }, '_id "6.94138E+23" has lost digits'],
  [{ wpm: "5.32E+01" }, 'wpm "5.32E+01" has lost digits'],
  [{ wpm: "12. Mai" }, 'wpm "12. Mai" is not a number'],
  [{ acc: "9568" }, 'acc "9568" is not a number from 0 to 100'],
  [{ timestamp: "1766801234" }, 'timestamp "1766801234" is not a time in milliseconds'],
  [{ timestamp: "" }, "timestamp is missing"],
  [{ mode: "\x1b[2Jrace" }, 'mode "race" is not a mode'],
])("%o is skipped and named", (change, cause) => {
  const text = `Title\n\n${exported([usual, { ...usual, ...change }])}`;
  const { results, skipped } = importer.read(text);
  expect(results).toHaveLength(1);
  expect(skipped).toEqual([{ line: 5, cause: expect.stringContaining(cause) }]);
});

test("a missing column is named, and another table is not ours", () => {
  expect(() => importer.read(exported([usual], header.slice(0, -1)))).toThrow(/no timestamp col/);
  expect(importer.read("name,score\nAnn,3")).toBeUndefined();
});

test("any damage gives valid results, skipped rows or an InputError", () => {
  const sample = readFileSync("examples/monkeytype.csv", "utf8").split("\n", 6).join("\n");
  const piece = fc.oneof(fc.string(), fc.constantFrom(...',;|"\n.E', "__proto__", "-1"));
  const edit = fc.tuple(fc.nat(sample.length), fc.nat(30), piece);
  const apply = (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut);
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
      try {
        const { results = [] } = importer.read(edits.reduce(apply, sample)) ?? {};
        return results.every(isResult);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 500 },
  );
});
