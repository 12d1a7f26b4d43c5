import { describe, expect, test } from "vitest";
import { simulatedLearner, typingHome } from "../../../../test/support/learner.ts";
import { scratchFile } from "../../../../test/support/run.ts";
import { pressesFor } from "../keyboard/layout.ts";
import { layoutOf } from "../keyboard/layouts.ts";
import { layoutNames } from "../layout-names.ts";

const steadily = (text, wpm) =>
  [...text].map((key, index) => `${(index * 12_000) / wpm} ${key === " " ? "space" : key}`);
const first = async (home, flags) => (await home.open(flags))();
const history = (wpm, details) =>
  Array.from({ length: 1000 }, (_, at) => ({ at, mode: "time 30", figures: { wpm }, details }));
const imported = (wpm) => history(wpm, { source: "Monkeytype" });

const courses = [
  ...layoutNames.map((keyboard) => [10, keyboard, "en"]),
  [15, "qwerty", "en"],
  [15, "qwertz", "de"],
  [15, "azerty", "fr"],
  [15, "spanish", "es"],
  [15, "spanish", "pt"],
  [15, "czech", "cs"],
  [15, "qwerty", "pl"],
  [15, "qwerty", "it"],
  [15, "examples/layout.txt", "en"],
];

describe("a learner finishes the course, and meets only keys that were taught", () => {
  test.each(courses)("from %i wpm on %s in %s", async (wpm, keyboard, language) => {
    const home = typingHome();
    const deal = await home.open({ learn: true, keyboard, language });
    const learner = simulatedLearner(`${keyboard} ${language}`, wpm);
    const passed = [];
    const met = new Set();
    const spent = { tries: 0, seconds: 0 };
    const { of } = (await deal()).lesson;
    do {
      const options = await deal();
      const { text, lesson, lazy } = options;
      const layout = layoutOf(options.keyboard);
      const used = [...new Set(text.replaceAll(" ", ""))];
      for (const character of used) met.add(character);
      expect(used.filter((character) => !lesson.taught.includes(character))).toEqual([]);
      expect(
        used.filter((character) => !lazy && pressesFor(layout, character).length === 0),
      ).toEqual([]);
      expect([...lesson.taught].filter((character) => !met.has(character))).toEqual([]);
      const { details, figures, unranked } = home.play(options, learner(text));
      expect(unranked).toBe(details.passed ? undefined : "the lesson was not passed");
      if (details.passed) passed.push(lesson.number);
      spent.tries += 1;
      spent.seconds += figures.seconds;
    } while (passed.length < of && spent.tries < 400);

    expect(passed).toEqual(Array.from({ length: of }, (_, index) => index + 1));
    expect(Math.abs(of - 31)).toBeLessThanOrEqual(4);
    console.log(
      `${keyboard} ${language} from ${wpm} wpm: ${of} lessons, ${spent.tries} tries, ${Math.round(spent.seconds / 60)} minutes`,
    );
  });
});

test.each([
  ["qwerty", "fj"],
  ["colemak", "tn"],
  ["dvorak", "uh"],
  ["russian", "ао"],
])("%s begins with %s, the keys under the index fingers", async (keyboard, keys) => {
  const { text, lesson } = await first(typingHome(), { learn: true, keyboard });
  expect(new Set(text)).toEqual(new Set(`${keys} `));
  expect(lesson.intro).toContain(`index fingers on ${keys[0]} and ${keys[1]}`);
});

test("real words come as soon as there are any", async () => {
  const { text } = await first(typingHome(), { lesson: 4 });
  expect(text).toMatch(/\b(ask|sad|fall|add|salad|dad)s?\b/);
});

test("a layout of another script has a course of its own letters", async () => {
  const keyboard = scratchFile("greek.txt", ";ςερτυθιοπ\nασδφγηξκλ\nζχψωβνμ,./");
  const { text } = await first(typingHome(), { lesson: 18, keyboard });
  expect(text).toMatch(/^[\p{sc=Greek} ]+$/u);
});

describe("a history places a typist", () => {
  test.each([
    ["nobody", [], {}, "fj"],
    ["a slow typist", history(20), {}, "fj"],
    ["a fair typist", history(40), {}, "all letters"],
    ["a fast one from Monkeytype", imported(100), { keyboard: "qwertz" }, "everything"],
    ["a fast one who asks for lesson 1", imported(100), { lesson: 1 }, "fj"],
    ["a fast one who tries Colemak", imported(100), { keyboard: "colemak", emulate: true }, "tn"],
    ["a fast one who has changed to Dvorak", history(100), { keyboard: "dvorak" }, "uh"],
  ])("%s", async (_, results, flags, id) => {
    expect((await first(typingHome(results), { learn: true, ...flags })).lesson.id).toBe(id);
  });

  test("who gets a drill after importing 1,000 results at 100 wpm, and not a lesson", async () => {
    expect((await first(typingHome(), { drill: true })).source).toMatch(/^Learning/);
    const { source, text } = await first(typingHome(imported(100)), { drill: true });
    expect(source).not.toMatch(/^Learning/);
    expect(new Set(text).size).toBeGreaterThan(15);
  });

  test("who stays at the beginning after going back to it", async () => {
    const home = typingHome(imported(100));
    const options = await first(home, { lesson: 1 });
    home.play(options, steadily(options.text, 5));
    expect((await first(home, { learn: true })).lesson.number).toBe(1);
  });
});

test("five lessons at 40 wpm are five lessons passed, each with new keys", async () => {
  const home = typingHome();
  const ids = [];
  for (let round = 0; round < 5; round++) {
    const options = await first(home, { learn: true });
    ids.push(home.play(options, steadily(options.text, 40)).details.lesson);
  }
  expect(ids).toEqual(["fj", "dk", "sl", "a;", "gh"]);
});

test("a missed target is tried again, and a failed look ahead does not move the place", async () => {
  const home = typingHome();
  const deal = await home.open({ learn: true, target: 50 });
  const options = await deal();
  const { figures } = home.play(options, steadily(options.text, 40));
  expect((await deal({ options, result: figures })).lesson).toMatchObject({
    number: 1,
    target: 50,
    last: { wpm: figures.wpm },
  });
  const ahead = await first(home, { lesson: 20 });
  home.play(ahead, steadily(ahead.text, 5));
  expect((await first(home, { learn: true })).lesson.number).toBe(1);
});

test("a long hunt does not void a lesson, and its key is named", async () => {
  const home = typingHome();
  const options = await first(home, { lesson: 2 });
  const hunted = options.text.indexOf("k");
  const moves = steadily(options.text, 40).map((move, index) =>
    move.replace(/^\d+/, (at) => Number(at) + (index >= hunted ? 20_000 : 0)),
  );
  expect(home.play(options, moves)).toMatchObject({
    unranked: undefined,
    details: { passed: "yes", holding: "k" },
  });
});

test.each([
  [{ lesson: 99 }, "--lesson takes a number from 1 to 31 on this keyboard, not 99."],
  [
    { learn: true, language: "ru", keyboard: "dvorak" },
    "dvorak lacks the letters of --language ru",
  ],
  [{ keys: " " }, "--keys takes 1 to 100 characters"],
])("%j is refused", async (flags, message) => {
  await expect(first(typingHome(), flags)).rejects.toThrow(message);
});

test("--keys puts a chosen key in every word, whatever kind of key it is", async () => {
  const { text, mode } = await first(typingHome(), { keys: "qT7{ж", count: 40 });
  expect(text.split(" ").filter((word) => /[qT7{ж]/.test(word))).toHaveLength(40);
  expect([..."qT7{ж"].filter((key) => !text.includes(key))).toEqual([]);
  expect(mode).toBe("drill 40 keys");
});

test("each word list has its own bests, and keeps them when words are added", async () => {
  const modeOf = async (words) =>
    (await first(typingHome(), { words: scratchFile("words.txt", words.replaceAll(" ", "\n")) }))
      .mode;
  const german = await modeOf("Haus Baum Hund Katze Maus");
  expect(german).toMatch(/^count 25 own words-\w{4}$/);
  expect(await modeOf("дом дерево собака кошка мышь")).not.toBe(german);
  expect(await modeOf("Haus Baum Hund Katze Maus Vogel")).toBe(german);
});
