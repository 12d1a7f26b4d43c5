import { expect, test } from "vitest";
import { simulatedTypist } from "../../../../../test/support/simulated-typist.ts";
import { Frame } from "../../../../ui/terminal/frame.ts";
import { learnSkill, readSkill } from "../../coach/skill.ts";
import { tallyKeystrokes } from "../../coach/tally.ts";
import { trendsAfter } from "../../coach/trends.ts";
import { builtInLayout } from "../../keyboard/layouts.ts";
import { layoutNames } from "../../layout-names.ts";
import { records } from "../../records.ts";
import { statistics as statisticsOn } from "../../statistics/statistics.ts";
import { pagesOf } from "./pages.ts";

const now = new Date(2026, 0, 20, 18).getTime();
function statistics(results, profile, flags) {
  const found = statisticsOn(
    results,
    profile,
    flags,
    now,
    builtInLayout(flags.keyboard ?? "qwerty"),
  );
  return { ...found, pages: pagesOf(found) };
}

function result(wpm, day, more = {}) {
  const figures = { wpm, accuracy: 80 + day / 2, seconds: 30 };
  const at = new Date(2026, 0, day, 12).getTime();
  return { id: `${day}`, game: "typing", mode: "time 30", at, figures, ...more };
}

const results = Array.from({ length: 20 }, (_, index) => result(41 + index, index + 1));
const typist = simulatedTypist("1", { slow: ["b", "th"], clumsy: ["r"], slipRate: 0 });
const text = "the quick brown fox jumps over the lazy dog, who has chosen home ".repeat(20);
const profile = { skill: learnSkill(readSkill(undefined), typist(text)) };

function pageOf({ pages }, title, ascii = false) {
  const frame = Frame.blank({ width: 78, height: 20 }, ascii);
  pages.find((page) => page.title.startsWith(title)).draw(frame);
  return frame.cells.rows().join("\n");
}

test("the figures leave out what can set no record", () => {
  const pasted = result(900, 21, { unranked: "pasted" });
  expect(statistics([...results, pasted], profile, {}).figures).toEqual({
    bestWpm: 60,
    recentWpm: 55.5,
    recentAccuracy: 87.75,
    averageWpm: 50.5,
    averageAccuracy: 85.25,
    secondsTyped: 630,
    weakestKeys: ["b", "r"],
    weakestPairs: ["th"],
    goalMinutes: 10,
    minutesToday: 0.5,
    daysPractised: 21,
    goalStreak: 0,
  });
});

test("with nothing typed the figures are 0, and the pages say what will fill them", () => {
  const empty = statistics([], undefined, {});
  expect(empty.figures).toMatchObject({ bestWpm: 0, recentWpm: 0, weakestKeys: [] });
  expect(pageOf(empty, "Progress")).toContain("are charted here");
  expect(pageOf(empty, "Keyboard")).toContain("to light up the keys");
});

test("speed and accuracy are charted from the first date to the last", () => {
  const page = pageOf(statistics(results, profile, {}), "Progress");
  expect(page).toMatch(/Speed +last 10 rounds 55\.50 wpm +all 50\.50 wpm/);
  expect(page).toMatch(/Accuracy +last 10 rounds 87\.75% +all 85\.25%/);
  expect(page).toMatch(/2026-01-01 .* 2026-01-20$/);
  expect(page).toContain("╯");
  expect(page).not.toContain("╮");
});

test.each([1, 200, 201, 200_000])("%i rounds can be charted", (rounds) => {
  const many = Array(rounds).fill(result(50, 1));
  expect(pageOf(statistics(many, profile, {}), "Progress")).toMatch(/ 50 ┤─{71}\n/);
});

test("the heat map tells the weakest keys without colour", () => {
  const page = pageOf(statistics(results, profile, {}), "Keyboard");
  expect(page.match(/│█.█│/g)).toEqual(expect.arrayContaining(["│█r█│", "│█b█│"]));
  expect(page).toContain("│ o │");
  expect(page).toMatch(
    /b +3\d wpm +0% missed +th +3\d wpm +0% missed\n +r +\d+ wpm +[23]\d% missed/,
  );
  const ascii = pageOf(statistics(results, profile, {}), "Keyboard", true);
  expect(ascii).toContain("[#r#]");
  expect(ascii).toMatch(/^[ -~\n]+$/);
});

test.each([
  ["qwerty", "qwerty"],
  ["qwertz", "qwertz"],
  ["azerty", "azerty"],
  ["dvorak", "',.pyf"],
  ["colemak", "qwfpgj"],
])("%s has every letter once, and its top row begins %s", (keyboard, start) => {
  const page = pageOf(statistics(results, profile, { keyboard }), "Keyboard");
  const keys = [...page.matchAll(/│.(.).│/g)].map(([, key]) => key).join("");
  expect(keys.slice(12, 18)).toBe(start);
  expect(keys.match(/[a-z]/g).sort().join("")).toBe("abcdefghijklmnopqrstuvwxyz");
});

test.each(layoutNames)("the heat map of %s shows every letter that it has", (keyboard) => {
  const page = pageOf(statistics(results, profile, { keyboard }), "Keyboard");
  const shown = [...page.matchAll(/│.(.).│/g)].map(([, key]) => key);
  const letters = builtInLayout(keyboard)
    .keys.map(({ plain }) => plain)
    .filter((key) => /\p{Ll}/u.test(key));
  expect(shown).toEqual(expect.arrayContaining(letters));
});

const moved = [
  ...Array.from({ length: 5 }, (_, day) => result(120, day + 1, { mode: "count 10" })),
  ...Array.from({ length: 15 }, (_, day) => result(100, day + 6, { mode: "time 15" })),
];

test("a move to a slower mode is no decline: each mode has a chart, the most played first", () => {
  const report = statistics(moved, profile, {});
  const titles = report.pages.slice(0, 2).map(({ title }) => title);
  expect(titles).toEqual(["Progress in time 15", "Progress in count 10"]);
  expect(pageOf(report, titles[0])).toMatch(/ 100 ┤─{71}\n/);
  expect(pageOf(report, titles[1])).toContain("last 5 rounds 120.00 wpm");
});

test("modes beyond the three that are charted each have a line of their trend", () => {
  const title = "Progress in all modes";
  expect(statistics(moved, profile, {}).pages.map((page) => page.title)).not.toContain(title);
  const rare = [30, 45].map((wpm, day) => result(wpm, day + 1, { mode: "code short" }));
  const page = pageOf(statistics([...results, ...moved, ...rare], profile, {}), title);
  expect(page).toMatch(/time 30 +▁.{13}[▇█] +41 → +60 +\+19 +20 rounds\n +time 15/);
  expect(page).toMatch(/code short +▁█ +30 → +45 +\+15 +2 rounds/);
});

test("--mode keeps one mode, and names those played if it is none", () => {
  expect(records.narrow(moved, { mode: " Count  10" })).toHaveLength(5);
  expect(records.narrow(moved, { mode: "time" })).toHaveLength(15);
  expect(records.narrow(moved, { mode: "time 60" })).toEqual([]);
  expect(() => records.narrow(moved, { mode: "tme 15" })).toThrow('played "time 15", "count 10"');
});

test("the recent rounds are listed newest first", () => {
  const rows = pageOf(statistics(results, profile, {}), "Recent rounds").split("\n");
  expect(rows[1]).toMatch(/2026-01-20 12:00 +time 30 +60\.0 +90\.0% +30\.0 s/);
  expect(rows[2]).toContain("2026-01-19");
});

test("the calendar tells a day at the goal from a shorter one, and today does not end a streak", () => {
  const long = [17, 18, 19].map((day) => result(50, day, { figures: { wpm: 50, seconds: 300 } }));
  const report = statistics([result(50, 15), ...long, result(50, 20)], profile, { goal: 5 });
  expect(report.figures).toMatchObject({ goalMinutes: 5, daysPractised: 5, goalStreak: 3 });
  const page = pageOf(report, "Practice");
  expect(page).toContain("0 of 5 min");
  expect(page).toMatch(/Mon .*· +██\n\nTue .*· +▒▒\n/);
  expect(page).toMatch(/Thu .*▒▒\n/);
});

test("a key's trend runs from its first speed to its latest, however long the history", () => {
  let trends = [];
  for (let round = 0; round < 100; round++) {
    const attempt = simulatedTypist(`${round}`, { wpm: 20 + round / 2 })("foo ".repeat(20).trim());
    trends = trendsAfter(trends, tallyKeystrokes(attempt.keystrokes));
  }
  expect(JSON.stringify(trends).length).toBeLessThan(400);
  const page = pageOf(statistics(results, { trends }, {}), "Key trends");
  expect(page).toMatch(/o +▁[▁-█]+█ +2\d → +6\d +\+4\d/);
});

test.each([
  [42, 20],
  [196, 46],
])("every page can be drawn in %i by %i", (width, height) => {
  for (const page of statistics(results, profile, {}).pages) {
    const frame = Frame.blank({ width, height });
    page.draw(frame);
    expect(frame.cells.rows().join("").trim()).not.toBe("");
  }
});
