import { expect, test } from "vitest";
import { simulatedTypist } from "../../../../test/support/simulated-typist.ts";
import { Frame } from "../../../ui/frame.ts";
import { learnSkill, readSkill } from "../coach/skill.ts";
import { keyboards } from "./keyboards.ts";
import { statistics } from "./statistics.ts";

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
  pages.find((page) => page.title === title).draw(frame);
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
  expect(keys).toBe(keyboards[keyboard].join(""));
  expect(keys.slice(12, 18)).toBe(start);
  expect(keys.match(/[a-z]/g).sort().join("")).toBe("abcdefghijklmnopqrstuvwxyz");
});
