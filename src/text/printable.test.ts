import fc from "fast-check";
import { expect, test } from "vitest";
import { printable, printableJson, printableLines } from "./printable.ts";

const hostile = fc.string({
  unit: fc.constantFrom(..."\x1b[]2J;0\x07\x9b\x7f\r\n\t\u202ea", "\ud800"),
  maxLength: 30,
});

test("sequences are dropped whole", () => {
  expect(printable("a\x1b[2Jb\x1b]0;x\x07c")).toBe("abc");
  expect(printableLines("\x1b[31mred\x1b[0m\n\tnext")).toBe("red\n\tnext");
});

test("nothing that a terminal obeys is left", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(printable(text)).not.toMatch(/[\p{Cc}\p{Cs}\u202e]/u);
    }),
  );
});

test("printed JSON is harmless and loses nothing", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(printableJson(text)).not.toMatch(/[\p{Cc}\p{Cs}\u202e]/u);
      expect(JSON.parse(printableJson(text))).toBe(text);
    }),
  );
});
