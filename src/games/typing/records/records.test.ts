import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { movesFor, typed } from "../../../../test/support/typist.ts";
import { bookmarkIn } from "../books/bookmarks.ts";
import { attemptOf } from "../rules/attempt-of.ts";
import { digest, secondsOn } from "./digest.ts";
import { whyUnranked } from "./honesty.ts";
import { passedAt, steadyRun } from "./pace.ts";
import { bestRunIn, learn, mergeLearned, readLearned, skillIn } from "./profile.ts";

const text = "the quick brown fox";
const rest = (start) => movesFor(text.slice(1), 200, start);

test.each([
  [{ text }, movesFor(text), undefined],
  [{ text }, ["0 paste", ...movesFor(text)], "text was pasted"],
  [{ text }, ["0 t", "100 pause", ...rest(200)], "the round was paused"],
  [{ text }, ["0 pause", ...movesFor(text)], undefined],
  [{ text }, movesFor(text, 50), "the round took under a second"],
  [{ text: `${text} ${text}` }, movesFor(`${text} ${text}`, 30), "over 350 words a minute"],
  [{ text }, ["0 t", ...rest(5001)], "left idle for over 5 seconds"],
  [{ text, time: 15 }, [...movesFor("the "), "15000 tick"], "left idle for over 5 seconds"],
  [
    { text: `${text} ${text}` },
    ["0 t", ...movesFor(`he${text.slice(3)} ${text}`, 0, 3000)],
    "text was pasted",
  ],
  [{ text, time: 60 }, movesFor(text), "the text ended before the time"],
  [{ text, suddenDeath: true }, movesFor("the quix"), "a wrong key ended the round"],
  [{ text, line: true }, [`9000 line ${text}`], undefined],
  [{ text, line: true }, [`300 line ${text}`], "the round took under a second"],
])("honest records, case %#", (options, moves, reason) => {
  expect(whyUnranked(typed(options, moves).state)).toBe(reason);
});

test("an attempt tells what was due, and what was typed first", () => {
  const moves = [...movesFor("i'x⌫s o"), "2000 tick"];
  const { keystrokes, words } = attemptOf(typed({ text: "i’s okay", time: 2 }, moves).state);
  expect(keystrokes.slice(1, 4)).toEqual([
    { at: 200, interval: 200, typed: "'", expected: "'", previous: "i", right: true },
    { at: 400, interval: 200, typed: "x", expected: "s", previous: "'", right: false },
    { at: 800, typed: "s", expected: "s", right: true },
  ]);
  expect(words).toEqual([
    { expected: "i's", whole: "i's", typed: "i's", firstTyped: "i'x", missed: true },
    { expected: "o", whole: "okay", typed: "o", firstTyped: "o", missed: false },
  ]);
});

describe("the pace caret", () => {
  const after = (profile, moves) => learn(profile ?? {}, typed({ text, mode: "short" }, moves));

  test("at 60 words a minute passes five characters a second, and stops at the end", () => {
    const passed = [0, 199, 200, 3000, 99_000].map((time) => passedAt(steadyRun(60), time, 19));
    expect(passed).toEqual([0, 0, 1, 15, 19]);
  });

  test("replays the best run with its hesitations", () => {
    const moves = [...movesFor("the quick ", 100), ...movesFor("brown fox", 100, 4000)];
    const run = bestRunIn(after(undefined, moves), "short");
    expect([900, 2000, 4100].map((time) => passedAt(run, time, 19))).toEqual([10, 10, 12]);
  });

  test("gives way only to a faster run that is honest", () => {
    const first = after(undefined, movesFor(text, 200));
    const [slower, dishonest, faster] = [300, 10, 100].map((interval) =>
      bestRunIn(after(first, movesFor(text, interval)), "short"),
    );
    expect(slower).toEqual(bestRunIn(first, "short"));
    expect(dishonest).toEqual(slower);
    expect(faster.times.at(-1)).toBe(1700);
  });
});

test("any stored profile can be read and learnt from", () => {
  const part = fc.oneof(fc.jsonValue(), fc.array(fc.jsonValue()));
  const profile = fc.oneof(fc.jsonValue(), fc.record({ skill: part, runs: part, bookmarks: part }));
  const round = typed({ text, mode: "short" }, text);
  fc.assert(
    fc.property(profile, (stored) => {
      expect(bookmarkIn(readLearned(stored), 1)).toBeUndefined();
      const learnt = JSON.parse(JSON.stringify(learn(readLearned(stored), round)));
      expect(bestRunIn(learnt, "short").times.length).toBeGreaterThan(0);
      expect(skillIn(learnt).tallies.length).toBeGreaterThan(0);
    }),
  );
});

test("a passage that was entered empty, or failed at its first word, keeps the bookmark", () => {
  const [start, end] = [10, 30].map((at) => ({ at, opening: "the", words: 0 }));
  const excerpt = { id: 7, start, end };
  const empty = learn({}, typed({ text, excerpt, line: true }, ["2000 line "]));
  const failed = learn(empty, typed({ text, excerpt, suddenDeath: true }, "x"));
  expect(bookmarkIn(empty, 7)).toMatchObject({ place: start, rounds: 1 });
  expect(bookmarkIn(failed, 7)).toMatchObject({ place: start, rounds: 2 });
});

test("of two homes' runs, the faster is kept", () => {
  const run = (mode, wpm) => ({ mode, wpm, run: { stride: 2, times: [wpm] } });
  const ours = { runs: [run("time 15", 50)] };
  const theirs = { runs: [run("time 15", 60), run("time 30", 40)] };
  const joined = mergeLearned(ours, theirs);
  expect(joined.runs).toEqual([run("time 30", 40), run("time 15", 60)]);
  expect(mergeLearned(joined, theirs)).toEqual(joined);
});

test("each home's keystrokes count once, however backups and folders travel", () => {
  let rounds = 0;
  const after = (profile, home, keys) =>
    learn(profile, { state: typed(keys, keys).state, home, id: `round${rounds++}`, at: rounds });
  const seen = (profile) =>
    Object.fromEntries(
      skillIn(profile)
        .tallies.filter(({ after }) => !after)
        .map(({ key, seen }) => [key, Math.round(seen)]),
    );
  const desk = after({}, "desk", "aaaa");
  const tablet = mergeLearned(after({}, "tablet", "aabb"), desk, true);
  expect(seen(tablet)).toEqual({ a: 6, b: 2 });
  expect(mergeLearned(tablet, desk, false)).toEqual(tablet);

  const laterDesk = after(desk, "desk", "cc");
  const copiedDesk = after(desk, "copy", "dd");
  const all = [tablet, copiedDesk, desk].reduce(
    (ours, theirs) => mergeLearned(ours, theirs, true),
    laterDesk,
  );
  expect(seen(all)).toEqual({ a: 6, b: 2, c: 2, d: 2 });
  expect(seen(mergeLearned(tablet, all, true))).toEqual(seen(all));

  const [old, olderBackup] = [laterDesk, desk].map(({ skill }) => ({ skill }));
  expect(seen(mergeLearned(after(old, "desk", "ee"), old, true))).toEqual({ a: 4, c: 2, e: 2 });
  expect(seen(mergeLearned(old, olderBackup, false))).toEqual({ a: 4, c: 2 });
});

test("of two bookmarks in a book, the one that moved last wins, even backward", () => {
  const marked = (at, movedAt) => ({
    bookmarks: [{ id: 7, place: { at, opening: "the", words: 0 }, rounds: at, movedAt }],
  });
  const placeAfter = (...homes) => bookmarkIn(mergeLearned(...homes), 7).place.at;
  expect(placeAfter(marked(90, 1), marked(10, 2))).toBe(10);
  expect(placeAfter(marked(10, 2), marked(90, 1))).toBe(10);
  expect(placeAfter(marked(10), marked(90))).toBe(90);
});

test("a digest is the same whether results come together or one by one", () => {
  const results = Array.from({ length: 40 }, (_, index) => ({
    at: new Date(2026, 0, 1, index).getTime(),
    mode: `time ${15 * (1 + (index % 2))}`,
    figures: { wpm: 40 + index, accuracy: 95, seconds: 30.25 },
    details: index % 3 === 0 ? { lesson: `${index % 4}`, passed: "yes" } : undefined,
  }));
  const together = digest.add(undefined, results);
  expect(results.reduce((before, each) => digest.add(before, [each]), undefined)).toEqual(together);
  expect(secondsOn(together, "2026-01-02")).toBe(16 * 30.25);
});
