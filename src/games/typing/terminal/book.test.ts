import { expect, test } from "vitest";
import { opened, prose } from "../../../../test/support/reading.ts";
import { hostScreen } from "../../../../test/support/screen-host.ts";
import { typed } from "../../../../test/support/typist.ts";
import { Match } from "../../../engine/match.ts";
import { learnBooks, withBookmarkAtStart } from "../books/bookmarks.ts";
import { timeToType } from "../books/time-left.ts";
import { game } from "../game.ts";

const book = ["old", "red", "new"]
  .map((tag, n) => `Chapter ${n + 1}\n\n${prose(tag, 70)}`)
  .join("\n\n");

function shown({ book, ...round }) {
  const match = new Match(game.rules, round, "test");
  return hostScreen("typing", game, match, { flags: { file: "a.txt" }, aside: book });
}

test("the page names the chapter and the time that is left", async () => {
  const text = shown((await opened({ "a.txt": book }))()).text();
  expect(text).toContain("Chapter 1 (1 of 3)");
  expect(text).toContain("12 min left in the chapter · 37 min in the book · at 40 wpm");
});

test("the arrows turn to the next passage and back, also into the chapter before", async () => {
  const next = await opened({ "a.txt": book }, "a.txt", { chapter: 2 });
  const after = (round, key) => {
    const page = shown(round);
    page.press(key);
    expect(page.requests.map(({ kind }) => kind)).toEqual(["next"]);
    return next();
  };
  const first = next();
  const second = after(first, "right");
  expect(second.excerpt.start).toEqual(first.excerpt.end);
  const again = after(second, "left");
  expect(again.text).toBe(first.text);
  expect(after(again, "left").text).toMatch(/old lamp burned for 69 nights\.$/);
});

test("a chapter is chosen from the list, and the bookmark moves only when a passage is finished there", async () => {
  const next = await opened({ "a.txt": book });
  const page = shown(next());
  page.press("down");
  const [{ choices }, choose] = page.requests[0].args;
  expect(choices.map(({ label }) => label)).toEqual([
    "1  Chapter 1",
    "2  Chapter 2",
    "3  Chapter 3",
  ]);
  choose(choices[2].answer);

  const third = shown(next());
  const reopened = async () => (await opened({ "a.txt": book }))(third.host.records.learned()).text;
  expect(await reopened()).toMatch(/^Chapter 1\n/);
  third.press("C");
  expect(await reopened()).toMatch(/^Chapter 1\n/);
  third.press("left");
  expect(third.requests).toEqual([]);

  const round = (await opened({ "a.txt": book }, "a.txt", { chapter: 3 }))();
  const ended = (options, keys) =>
    learnBooks({}, typed(options, keys).state, 1, round.book).bookmarks;
  expect(ended({ ...round, suddenDeath: true }, "x")).toEqual([]);
  expect(ended(round, round.text.replaceAll("\n", " "))[0].place).toEqual(round.excerpt.end);
});

test("the shelf lists a book once it is opened, with its progress, and opens it or another", async () => {
  const page = shown((await opened({ "a.txt": book }, "a.txt", { chapter: 3 }))());
  page.host.records.remember((learned) => withBookmarkAtStart(learned, page.host.options, 1));
  page.press("C ctrl+b");
  const [{ choices }, choose] = page.requests[0].args;
  expect(choices[0]).toMatchObject({ label: "a.txt", note: "███████░░░  66%" });
  choose(choices[0].answer);
  expect(page.requests[1]).toMatchObject({ kind: "next", args: [{ file: "/a.txt" }] });
  choose("open");
  page.requests[2].args[1]("/b.epub");
  expect(page.requests[3]).toMatchObject({ kind: "next", args: [{ file: "/b.epub" }] });

  choose("words");
  page.requests[4].args[1]("/w.csv");
  expect(page.requests[5]).toEqual({ kind: "next", args: [{ words: "/w.csv" }] });

  choose("remove");
  page.requests[6].args[1](choices[0].answer);
  expect(page.host.records.learned()).toMatchObject({ shelf: [], bookmarks: [{ rounds: 0 }] });
});

test("a time is as exact as is useful", () => {
  const times = [10, 2400, 12_000, 40_000, 500_000].map((characters) => timeToType(characters, 40));
  expect(times).toEqual(["1 min", "12 min", "1 h", "3 h 20 min", "42 h"]);
});

test("the results give the percentage after the passage", async () => {
  const next = await opened({ "a.txt": book });
  const round = next();
  const page = shown(round);
  page.press([...round.text].map((key) => (/\s/.test(key) ? "space" : key)).join(" "));
  expect(round.source).toBe("a.txt, 0% done");
  expect(page.text()).toContain(next().source);
});
