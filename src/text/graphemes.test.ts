import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { graphemes, isSimple, textWidth } from "./graphemes.ts";

const characters = [..."a é日本ア한ж€…─█→", "e\u0301", "😀", "👍🏽", "👩‍👩‍👧", "🇫🇷", "❤️", "Ａ"];

test("texts are cut into characters and measured as an independent library measures them", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...characters)), (parts) => {
      const text = parts.join("");
      expect(graphemes(text)).toEqual(parts);
      expect(textWidth(text)).toBe(stringWidth(text));
    }),
  );
});

test("every character of the fast path takes one cell", () => {
  const all = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
  expect(all.filter((each) => isSimple(each) && stringWidth(each) !== 1)).toEqual([]);
});
