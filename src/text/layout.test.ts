import fc from "fast-check";
import { expect, test } from "vitest";
import { textWidth } from "./graphemes.ts";
import { alignColumns, truncate, wrap } from "./layout.ts";

const texts = fc.string({ unit: fc.constantFrom("a", "b", " ", "日", "e\u0301", "😀") });
const widths = fc.integer({ min: 2, max: 12 });

test("wrapping keeps every character and fits every line", () => {
  fc.assert(
    fc.property(texts, widths, (text, width) => {
      const lines = wrap(text, width);
      expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(width);
      expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
    }),
  );
});

test("a truncated text fits, and says so if it was cut", () => {
  fc.assert(
    fc.property(texts, widths, (text, width) => {
      const short = truncate(text, width);
      expect(textWidth(short)).toBeLessThanOrEqual(width);
      expect(short === text || short.endsWith("…")).toBe(true);
    }),
  );
});

test("columns line up by cells, not by characters", () => {
  const rows = [
    ["日本", "1"],
    ["a", "2"],
  ];
  expect(alignColumns(rows)).toEqual(["日本  1", "a     2"]);
});
