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
  ["a title over numbers", "a.txt", "Week 3 spelling\n\n1. cat\n2) dog\n3.eel\n4.\tfox\nGood luck"],
  ["a title over bare numbers", "a.txt", "Animals\n1 cat\n2 dog\n3 eel\n4 fox\n"],
  ["letters for numbers", "a.txt", "Animals\na) cat\nb) dog\nc) eel\nd) fox\n"],
  ["numbers in columns", "a.txt", "Name: ____\n1. cat\t2. dog\n3. eel      4. fox\n"],
  ["numbers on one line", "a.txt", "1. cat 2. dog 3. eel 4. fox"],
  ["numbers in a spreadsheet", "a.csv", "Animals\n1. cat\n2. dog\n3. eel\n4. fox\n"],
  ["remarks under numbers", "a.md", "1. cat\n  - It purrs.\n2. dog\n3. **eel**\n4. fox •\n"],
  ["bullets", "a.txt", "Learn these\n- cat\n• dog\n\n– eel\n\uf0b7\tfox\n*2 more on Friday*"],
  ["one stray bullet", "a.txt", "cat\ndog\n- eel\nfox*\n"],
  ["a title that stands apart", "a.txt", "Farm and river\n\ncat\ndog\neel\nfox\n"],
  ["headings", "a.txt", "Short A:\nWeek 1: -at, -an\ncat\ndog\nBonus Words\neel\nfox\n"],
  ["a remark", "a.txt", "cat\ndog\neel\nfox\nThe test is on Friday."],
  ["labels", "a.txt", "Unit 1 - Short words – cat, dog, eel\nChallenge words: fox\n"],
  ["a title over slashes", "a.txt", "Week 2\ncat / dog /  eel / fox\n"],
  ["a post with a date", "a.txt", "7 June\nLearn these.\ncat, dog, eel, fox, cat\n(No test.)"],
  ["words in quotes", "a.txt", '"cat", "dog", "eel", "fox"\n'],
  ["a worksheet's grid", "a.txt", "cat\tdog\teel\nfox\n"],
  ["a column for each week", "a.csv", "Week 1,Week 2\ncat,dog\neel,fox\n"],
  ["a Hunspell dictionary", "a.dic", "4\n\tA remark\ncat/DSG\ndog\neel/M po:noun\nfox/M\n"],
])("%s gives the words alone", (_, name, text) => {
  const { words, clues } = parseWordList(text, name);
  expect(words).toEqual(["cat", "dog", "eel", "fox"]);
  expect(clues.size).toBe(0);
});

test.each([
  "Digraphs\ncap\nbag\nmap\ntag",
  "Word\ncap\nbag\nmap\ntag",
  "ap, ag\ncap\nbag\nmap\ntag",
  "-ap / -ag\ncap, bag, map, tag",
  "Things\n\ncap\nbag\nmap\ntag",
  "Short a\ncap\nbag\nCVC Words\nmap\ntag",
  "Words ending in p or g\ncap\nbag\nmap\ntag",
])("the headings of %j are no words", (text) => {
  const { words, clues } = parseWordList(text, "a.txt");
  expect(words).toEqual(["cap", "bag", "map", "tag"]);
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

test.each([
  '"mill","grinds corn"\n"tide","it rises, and falls"',
  "mill - grinds corn\ntide – it rises, and falls",
  "mill: grinds corn\ntide: it rises, and falls",
  "mill, grinds corn\ntide, it rises, and falls",
  "mill\t\tgrinds corn\ntide\t\tit rises, and falls",
  "1. mi\u00adll - grinds corn\n\u200b\x1b[1m2. tide - it rises, and falls",
  "mill = grinds corn\ntide = it rises, and falls",
  "mill (grinds corn)\ntide (it rises, and falls)",
  "mill      grinds corn\ntide      it rises, and falls",
  "Week 3\n\n1. mill - grinds corn\n2. **tide**: it rises, and falls",
  "1.\tmill\tgrinds corn\n2.\ttide\tit rises, and falls",
  "Spelling word,Sentence\nmill,grinds corn\ntide,it rises, and falls",
  'word, sentence\nmill, "grinds corn"\ntide, "it rises, and falls"',
  "No.\tSpelling word\tKind\tSentence\n1\tmill\t\tgrinds corn\n2\ttide\tnoun\tit rises, and falls",
  "| Word | Clue |\n| --- | --- |\n| mill | grinds corn |\n| tide | it rises, and falls |",
  '#separator:tab\n#html:true\n#deck column:1\nA\t<b>mill</b>[sound:a.mp3]\tgrinds&nbsp;corn\nA\t"<i class=""a"">tide</i>"\tit rises&#44;<br>and falls',
])("%j has words and their clues", (text) => {
  const { words, clues } = parseWordList(text, "list.txt");
  expect(words).toEqual(["mill", "tide"]);
  expect([...clues.values()]).toEqual(["grinds corn", "it rises, and falls"]);
});

test.each([
  [["Mission: Impossible", "1. FC Köln", "Up", "Jaws"]],
  [["New York", "", "Paris", "Rome"]],
  [["February", "because", "island"]],
  [["at", "cat", "hat", "vowels", "blends", "mat"]],
  [["answer", "front", "spelling", "week", "list"]],
  [["well-known", "mother-in-law", "actions speak louder than words"]],
  [["She sells, he buys.", "We learn to swim.", "The sun is hot."]],
])("%j are all entries", (lines) => {
  expect(wordsOf(lines.join("\n"))).toEqual(lines.filter(Boolean));
});

test("a first word that could be a header is a word, and what is left out is told", () => {
  expect(wordsOf("answer,a reply\nmill,grinds corn", "a.csv")).toEqual(["answer", "mill"]);
  const { leftOut } = parseWordList("Week 3\nWord,Clue\nmill,grinds corn", "a.csv");
  expect(leftOut).toEqual(["Week 3", "Word Clue"]);
});

test("a few words of a list may have clues, each in its own way", () => {
  const { words, clues } = parseWordList("ox\nwe\nus\ntide: It is high.\nmill, grinds corn", "a");
  expect([words.at(-1), ...clues.values()]).toEqual(["mill", "It is high.", "grinds corn"]);
});

test("of two spellings, the first is the word", () => {
  expect(wordsOf("1. mill\n2. artifact, artefact\n3. tide")).toEqual(["mill", "artifact", "tide"]);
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
