import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged, valueOrMessage } from "../../test/support/readers.ts";
import { parseWordList } from "./word-list.ts";

const messy = "# pets\n\ncat  \n cat's\ncat\nguinea \t pig\ne\u0301clair\n\x1b[2Jdog\n";
const json = '{"name":"pets","words":["cat","dog"]}';

test("blank lines, comments, duplicates and possessives are skipped, and phrases stay", () => {
  expect(parseWordList(messy, "pets")).toEqual(["cat", "guinea pig", "éclair", "dog"]);
});

test("Monkeytype's JSON is a list too", () => {
  expect(parseWordList(json, "pets")).toEqual(["cat", "dog"]);
  expect(() => parseWordList('{"words":[1]}', "pets")).toThrow("is not a word list");
});

test("a list with nothing in it says so", () => {
  expect(() => parseWordList("# only this\n \n", "pets")).toThrow("pets has no words");
});

test("a damaged list gives clean entries or a message", () => {
  fc.assert(
    fc.property(fc.oneof(damaged(messy), damaged(json)), (text) => {
      for (const entry of valueOrMessage(() => parseWordList(text, "pets")) ?? []) {
        expect(entry).toMatch(/^(?!\s)\P{Cc}+(?<!\s)$/u);
      }
    }),
  );
});
