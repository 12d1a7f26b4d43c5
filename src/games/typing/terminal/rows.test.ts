import fc from "fast-check";
import { expect, test } from "vitest";
import { movesFor, typed } from "../../../../test/support/typist.ts";
import { Frame } from "../../../ui/terminal/frame.ts";
import { Style, toneMask } from "../../../ui/terminal/style.ts";
import { caretAfter } from "../rules/state.ts";
import { Rows } from "./rows.ts";
import { TextArea } from "./text-area.ts";

function drawn(options, keys, over = false) {
  const { state } = typed(options, keys);
  const area = new TextArea(state, 15, 6, over);
  const frame = Frame.blank({ width: 15, height: area.height });
  area.draw(frame, state, undefined);
  return { rows: frame.cells.rows(), cursor: frame.cells.cursor };
}

test("each word of the copy stands beneath its own, whatever came before", () => {
  expect(drawn("ab cde f", "abxx c ").rows).toEqual(["ab   cde f", "abxx c__"]);
});

test("a wide key pushes the text along, and a narrow one leaves a gap", () => {
  expect(drawn("ab 日本語", "語b x本")).toEqual({
    rows: ["a b 日本語", "語b x 本"],
    cursor: { x: 8, y: 1 },
  });
});

test("a word wider than the room wraps", () => {
  const word = "abcdefghijklmnopqrstuvwxyz";
  expect(drawn(word, word.slice(0, 16), true)).toEqual({
    rows: ["abcdefghijklmn", "", "opqrstuvwxyz"],
    cursor: { x: 2, y: 2 },
  });
});

test("code shows its indents and its Enters", () => {
  expect(drawn({ text: "a\n\n\tb", code: true }, "a\n")).toEqual({
    rows: ["a↵", "a↵", "    b", ""],
    cursor: { x: 4, y: 3 },
  });
});

test("a paragraph opens an indented row, and Space or Enter types the break", () => {
  const text = "One\nab cd\nef";
  const { rows, cursor } = drawn({ text, paragraphs: true, headings: [0] }, "One\nab cd ");
  expect(rows).toEqual(["One↵", "One↵", "ab cd↵", "ab cd↵", "  ef", ""]);
  expect(cursor).toEqual({ x: 2, y: 5 });
});

test.each([
  ["abcdefgh ijk ? b", ["abcdefgh ijk ?", "b"]],
  ["abcdefgh « ijk »", ["abcdefgh", "« ijk »"]],
  ["今天天气很好。我们", ["今天天气很好。", "我们"]],
])("a mark stays on the row of its word in %s", (text, rows) => {
  expect(drawn(text, "", true).rows.filter(Boolean)).toEqual(rows);
});

test("two letters for one push the text along, and the cursor passes over symbols", () => {
  expect(drawn({ text: "ße │ a", lazy: true }, "sse ")).toEqual({
    rows: ["ß e │ a", "sse"],
    cursor: { x: 6, y: 1 },
  });
});

test("an endless text fills a tall window", () => {
  const { state } = typed({ pool: ["seven", "words"], time: 30 }, "");
  const area = new TextArea(state, 73, 29, true);
  const frame = Frame.blank({ width: 73, height: area.height });
  area.draw(frame, state, undefined);
  expect(frame.cells.rows().filter(Boolean)).toHaveLength(15);
});

test("a heading has a style of its own", () => {
  const rows = new Rows(12, false);
  rows.follow(typed({ text: "ab\nTwo\ncd", paragraphs: true, headings: [1] }, "").state);
  const tones = rows.slice(0, 3).map(({ text }) => text[0].style & toneMask);
  expect(tones).toEqual([Style.plain, Style.accent, Style.plain]);
});

test("rows that follow the keys are those of a fresh layout, and the caret always shows", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aab日é│ß"), minLength: 1, maxLength: 18 });
  const text = fc.array(fc.tuple(word, fc.constantFrom(" ", " ", "\n  ")), { minLength: 1 });
  const burst = fc.array(fc.constantFrom(..."aaab日日es  \n⌫⌫⌦"), { minLength: 1, maxLength: 4 });
  const bursts = fc.array(burst, { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(text, bursts, fc.boolean(), fc.boolean(), (words, keys, code, over) => {
      const match = typed({ text: words.flat().join(""), code, lazy: over }, "");
      const rows = new Rows(12, over);
      const area = new TextArea(match.state, 15, 6, over);
      for (const pressed of keys) {
        if (match.over) break;
        for (const move of movesFor(pressed, 0)) match.apply(move);
        const fresh = new Rows(12, over);
        for (const each of [rows, fresh]) each.follow(match.state);
        expect(JSON.stringify(rows.slice(0, 99))).toBe(JSON.stringify(fresh.slice(0, 99)));
        const frame = Frame.blank({ width: 15, height: area.height });
        area.draw(frame, match.state, 3);
        expect(frame.cells.cursor).toBeDefined();
      }
    }),
    { numRuns: 150 },
  );
});

test.each([
  ["words", "seven letters ".repeat(800)],
  ["one endless word", "x".repeat(11_000)],
])("in %s, no key up to the ten-thousandth lays out more than two rows", (_, text) => {
  const match = typed(text, "");
  const rows = new Rows(70, false);
  const seen = new Set();
  let most = 0;
  for (const [index, move] of movesFor(text.slice(0, 10_000)).entries()) {
    match.apply(move);
    rows.follow(match.state);
    const before = seen.size;
    for (const row of rows.slice(rows.indexOf(caretAfter(match.state.input)), 5)) seen.add(row);
    if (index > 0) most = Math.max(most, seen.size - before);
  }
  expect(most).toBeLessThanOrEqual(2);
});
