import fc from "fast-check";
import { expect, test } from "vitest";
import { simulatedTypist } from "../../../../../test/support/simulated-typist.ts";
import { Frame } from "../../../../ui/terminal/frame.ts";
import { bodyBesideInspector } from "../../../../ui/terminal/game-view.ts";
import { findingsOf } from "../../results/findings.ts";
import { drawResults, leastResults as minimum } from "./results.ts";

const figures = {
  seconds: 31.2,
  wpm: 54.31,
  raw: 57.2,
  accuracy: 45,
  netAccuracy: -10,
  wordAccuracy: 100,
  consistency: 71.5,
};
const word = (expected, firstTyped) => ({
  expected,
  whole: expected,
  firstTyped,
  typed: expected,
  missed: firstTyped !== expected,
});
const typist = simulatedTypist("1", { slow: ["z", "th"], slipRate: 0 });
const round = {
  figures,
  caption: "time 30",
  seconds: [48, 60, 24, 72].map((speed) => ({ speed, errors: speed < 30 ? 1 : 0 })),
  attempt: {
    keystrokes: typist("then the lazy zoo men hush that wheel ".repeat(9)).keystrokes,
    words: [
      word("the", "teh"),
      word("quick", "quick"),
      word("brown", "brwn"),
      word("the", "thw"),
      word("fox", "foox"),
    ],
  },
};

function screenOf(shown, size = { width: 80, height: 22 }, ascii = false) {
  const frame = Frame.blank(size, ascii);
  drawResults(frame, { ...shown, findings: shown.attempt && findingsOf(shown.attempt) });
  return frame.cells.rows().join("\n");
}

const figureLines = [
  /Speed +54\.31 wpm/,
  /Raw speed +57\.20 wpm/,
  /Accuracy +45\.00%/,
  /Net accuracy +-10\.00%/,
  /Word accuracy +100\.00%/,
  /Consistency +71\.50%/,
  /Time +31\.20 s/,
];

test("all seven figures show at every size from the least", () => {
  const width = fc.integer({ min: minimum.width, max: 130 });
  const height = fc.integer({ min: minimum.height, max: 40 });
  fc.assert(
    fc.property(fc.record({ width, height }), (size) => {
      const screen = screenOf(round, size);
      for (const line of figureLines) expect(screen).toMatch(line);
    }),
    { examples: [[minimum]] },
  );
});

test.each([{ width: 80, height: 22 }, bodyBesideInspector])("nothing is left out in %o", (size) => {
  const screen = screenOf(round, size);
  expect(screen).toContain("time 30");
  expect(screen).toContain("right keys minus wrong");
  expect(screen).toMatch(/╰─+×─+/);
  expect(screen).toMatch(/Slips +1 wrong key\W+1 omitted\W+1 inserted\W+1 swapped/);
  expect(screen).toMatch(/Missed words +the {2}brown {2}fox/);
  expect(screen).toMatch(/Slowest keys +z +\d+ ms/);
  expect(screen).toMatch(/Slowest pairs .*th \d+ ms/);
});

test("each missed word is offered once, and those that do not fit are counted", () => {
  expect(findingsOf(round.attempt).missedWords).toEqual(["the", "brown", "fox"]);
  const words = Array.from({ length: 40 }, (_, index) => word(`word${index}`, "x"));
  const screen = screenOf({ ...round, attempt: { keystrokes: [], words } });
  expect(screen).toMatch(/word0 .* word6 {2}\+33 more/);
});

test("a flawless round says so", () => {
  const screen = screenOf({ ...round, attempt: typist("all right") });
  expect(screen).toMatch(/Slips +none\n +Missed words +none/);
});

test("a round without keystrokes has only its figures", () => {
  const screen = screenOf({ figures, caption: "", seconds: [], attempt: undefined });
  expect(screen).toMatch(figureLines[0]);
  expect(screen).not.toMatch(/Slips|by second/);
});

test("in ASCII only the typist's own words are not", () => {
  const attempt = { keystrokes: [], words: [word("a×b", "x")] };
  expect(screenOf({ ...round, attempt }, undefined, true).match(/[^ -~\n]/g)).toEqual(["×"]);
});
