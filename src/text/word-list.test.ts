import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged, valueOrMessage } from "../../test/support/readers.ts";
import { parseWordList } from "./word-list.ts";

const messy = "# pets\n\ncat  \n it's\ncat\nguinea   pig\ne\u0301clair\n\x1b[2Jdog\n";
const json = '{"name":"pets","bcp47":"tr-TR","words":["cat","dog"]}';
const csv = 'Word,Clue\ncat,"It purrs, and sleeps"\ndog,\n';

const wordsOf = (text, name = "pets.txt") => parseWordList(text, name).words;

test("blank lines, comments and duplicates are skipped, and phrases and apostrophes stay", () => {
  expect(wordsOf(messy)).toEqual(["cat", "it's", "guinea pig", "éclair", "dog"]);
});

test("Monkeytype's JSON is a list too, with its language", () => {
  expect(parseWordList(json, "pets")).toMatchObject({ words: ["cat", "dog"], language: "tr-TR" });
  expect(() => wordsOf('{"words":[1]}')).toThrow("is not a word list");
});

test.each([
  ["a JSON array", "a.json", '[\n "cat", "dog", "eel", "fox"\n]'],
  ["one line with commas", "a.txt", "cat, dog, eel, fox\n"],
  ["lines with commas", "a.txt", "cat, dog,\neel, fox\n"],
  ["one row of a spreadsheet", "a.csv", "cat,dog,eel,fox\n"],
  ["one column of a spreadsheet", "a.csv", "Word\ncat\ndog\neel\nfox\n"],
  ["counts after the words", "a.txt", "cat 1234\ndog 99\neel 120\nfox 1\n"],
  ["counts before the words", "a.txt", "   1234 cat\n  99 dog\n  9 eel\n  1 fox\n"],
  ["a numbered list", "a.txt", "1. cat\n2. dog\n3. eel\n4. fox\n"],
  ["ranks and counts", "a.tsv", "1\tcat\t900\n2\tdog\t80\n3\teel\t7\n4\tfox\t7\n"],
  ["a Hunspell dictionary", "a.dic", "4\n\tA remark\ncat/DSG\ndog\neel/M po:noun\nfox/M\n"],
])("%s gives the words alone", (_, name, text) => {
  const { words, clues } = parseWordList(text, name);
  expect(words).toEqual(["cat", "dog", "eel", "fox"]);
  expect(clues.size).toBe(0);
});

test("a number or a comma in some entries belongs to them", () => {
  const films = ["Apollo 13", "Monsters, Inc.", "Up"];
  expect(wordsOf(films.join("\n"))).toEqual(films);
});

test.each([
  ["a.csv", csv],
  ["a.csv", 'Clue,Word\n"It purrs, and sleeps",cat\n,dog\n'],
  ["a.csv", `Week 3,\n,\n${csv}`],
  ["a.csv", "cat;It purrs, and sleeps\ndog;\n"],
  ["a.txt", "cat\tIt purrs, and sleeps\ndog\n"],
])("the second column of %s is the clue", (name, text) => {
  const { words, clues } = parseWordList(text, name);
  expect(words).toEqual(["cat", "dog"]);
  expect([...clues]).toEqual([["cat", "It purrs, and sleeps"]]);
});

test("a list with nothing in it says so", () => {
  expect(() => wordsOf("# only this\n \n", "pets")).toThrow("pets has no words");
});

test("a damaged list gives clean entries or a message", () => {
  const texts = fc.oneof(damaged(messy), damaged(json), damaged(csv));
  fc.assert(
    fc.property(texts, fc.constantFrom("a.txt", "a.csv", "a.dic"), (text, name) => {
      for (const entry of valueOrMessage(() => wordsOf(text, name)) ?? []) {
        expect(entry).toMatch(/^(?!\s)\P{Cc}+(?<!\s)$/u);
      }
    }),
  );
});

test("a list of over a million words is refused", () => {
  expect(() => wordsOf("ab\n".repeat(1_000_001))).toThrow("limit of 1,000,000 words");
});
