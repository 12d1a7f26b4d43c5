import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memoryFiles } from "../../../../test/support/memory-files.ts";
import { firstRound, opened, prose } from "../../../../test/support/reading.ts";
import { typed } from "../../../../test/support/typist.ts";
import { withFallbacks } from "../../../contract/flags.ts";
import { seededRandom } from "../../../engine/random.ts";
import { manifest } from "../manifest.ts";
import { setUp } from "../setup.ts";
import { learnBooks, mergeBooks } from "./bookmarks.ts";

const book = `${prose("old")}\n\n${prose("new")}`;
const finish = (round, profile) =>
  learnBooks(profile, typed(round, round.text.replaceAll("\n", " ")).state, 1, round.book);

async function afterOnePassage() {
  const next = await opened({ "a.txt": book });
  return { profile: finish(next()), second: next().text };
}

test.each([
  ["moved", "b/c.txt", book],
  ["saved with other line ends", "b.txt", `\ufeff${book.replaceAll("\n", "\r\n")}\r\n`],
  ["edited", "a.txt", `A preface.\n\n${book}`],
  ["moved and edited", "b.txt", `${book} The end.`],
])("a bookmark follows a file that is %s", async (_, name, text) => {
  const { profile, second } = await afterOnePassage();
  expect((await firstRound(name, text, {}, profile)).text).toBe(second);
});

test("another book under the same name begins at its beginning, and both keep their places", async () => {
  const { profile, second } = await afterOnePassage();
  const other = prose("red", 90).replaceAll("nights", "days");
  const round = await firstRound("a.txt", other, {}, profile);
  expect(round.source).toBe("a.txt, 0% done");
  expect((await firstRound("b.txt", book, {}, finish(round, profile))).text).toBe(second);
});

const oldId = (path) => seededRandom(path, "book").integer(0, 2 ** 32);

test("the bookmark of the format 1 sample opens at its word", async () => {
  const stored = readFileSync("test/samples/format-1/home/profiles/typing.json", "utf8");
  const [mark] = JSON.parse(stored).learned.bookmarks;
  const text = Array.from({ length: 90 }, (_, n) => `This is sentence ${n} of it.`).join(" ");
  const profile = { bookmarks: [{ ...mark, id: oldId("/a.txt") }] };
  expect((await firstRound("a.txt", text, {}, profile)).text).toMatch(/^sentence 0 of it\. /);
});

test.each([
  [
    "a.txt",
    `*** START OF THE PROJECT GUTENBERG EBOOK A ***\n\n${book}\n\n`,
    '"It _was_\nlate," said the keeper of it.',
  ],
  ["a.html", `<p>${book}</p>`, '\n<p>"It <i>was</i> late," said the keeper of it.'],
])("a format 1 bookmark in the markup of %s carries over", async (name, before, rest) => {
  const place = { at: before.length, opening: rest.slice(0, 40), words: 0 };
  const profile = { bookmarks: [{ id: oldId(`/${name}`), place, rounds: 3 }] };
  const text = `${before}${rest} ${prose("red")}`;
  const round = await firstRound(name, text, {}, profile);
  expect(round.text).toMatch(/^"It was late," said the keeper of it\. The red/);
  const moved = await firstRound(`moved/${name}`, text, {}, finish(round, profile));
  expect(moved.text).toMatch(/^The red lamp burned for [1-9]/);
});

test("a replay's options name no path, and merging two homes keeps both shelves once", async () => {
  const round = await firstRound("private/a.txt", book);
  const flags = withFallbacks(manifest.flags, { file: "private/a.txt" });
  const dealer = await setUp({
    flags,
    files: memoryFiles({ "private/a.txt": book }),
    face: "screen",
  });
  const options = await dealer.deal({ index: 0, random: seededRandom("1") });
  expect(JSON.stringify(options)).not.toContain("private");
  expect(dealer.aside().shelved.path).toBe("/private/a.txt");
  const [ours, theirs] = [finish(round), finish(await firstRound("b.txt", prose("red")))];
  const merged = mergeBooks(ours, theirs);
  expect(merged.shelf.map(({ path }) => path)).toEqual(["/b.txt", "/private/a.txt"]);
  expect(mergeBooks(merged, theirs)).toEqual(merged);
});

test.each([
  [
    '<img alt="T">he mill stood by the river all that year.',
    "he mill stood by the river all that year",
    /^The mill stood/,
  ],
  [
    "It held 10<sup>3</sup> sacks of flour in all that year.",
    "It held 103 sacks of flour in all that y",
    /^It held 10\^3/,
  ],
])(
  "a bookmark from before %s was read whole leads to the same place",
  async (markup, opening, text) => {
    const html = `<p>${book}<p>${markup}<p>${prose("red")}`;
    const { id, ...identity } = (await firstRound("a.html", html)).excerpt;
    const place = { at: book.length, opening, words: 0 };
    const profile = { bookmarks: [{ ...identity, id: id + 1, place, rounds: 3 }] };
    expect((await firstRound("a.html", html, {}, profile)).text).toMatch(text);
  },
);

test.each([{ chapter: 2 }, { from: 50 }])("%j is refused without a book", async (given) => {
  const flags = withFallbacks(manifest.flags, given);
  await expect(setUp({ flags, files: memoryFiles({}), face: "screen" })).rejects.toThrow(
    "opens a place in a book, but no file was given",
  );
  await expect(firstRound("sayings", "One.\n%\nTwo.\n%\nThree.\n", given)).rejects.toThrow(
    "collection of quotes",
  );
});

test("a chapter's part is that chapter alone, and an endless one is cut", async () => {
  const text = `Chapter 1\n\n${book}\n\nChapter 2\n\nIf a <b & c.\n\nChapter 3\n\n${prose("red", 3000)}`;
  const partAt = async (chapter) => (await firstRound("a.txt", text, { chapter })).book.part();
  expect(await firstRound("b.html", (await partAt(2)).html)).toMatchObject({
    text: "Chapter 2\nIf a <b & c.",
    source: "a.txt: Chapter 2",
  });
  expect(await partAt(3)).toMatchObject({
    extent: "stretch",
    html: expect.not.stringContaining("2999"),
  });
});
