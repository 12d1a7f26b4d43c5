import { expect, test, vi } from "vitest";
import { march, openArcade } from "../../../test/support/arcade.ts";
import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import { playFromMenu } from "../play/play-game.ts";
import { runMenu } from "./menu.ts";

const phone = { width: 44, height: 24 };
const results = [
  { game: "typing", mode: "time 30", figures: { wpm: 71.5 }, at: march(7) },
  { game: "hangman", outcome: "won", figures: { misses: 2 }, daily: "2026-03-09" },
  { game: "memory", mode: "4x4 against cpu:easy", outcome: "lost", figures: { pairs: 3 } },
  { game: "chase", mode: "random", outcome: "won", figures: { moves: 9, par: 8, overPar: 1 } },
  { game: "maze", mode: "arcade", figures: { score: 1200, level: 2 } },
];

test.each([
  [80, 22],
  [44, 24],
  [200, 50],
])("at %i×%i the menu shows every row, and the chosen game's best", async (width, height) => {
  const extras = ["play together", "open a file"].map((name) => ({ name, about: "", open() {} }));
  const arcade = await openArcade({ width, height, results, work: (ui) => runMenu(ui, extras) });
  for (const name of [...catalogue.map((game) => game.name), "open a file", "settings"]) {
    expect(arcade.text()).toContain(name);
  }
  expect(arcade.text()).toMatch(/Best 71.5 wpm +time 30/);
  expect(arcade.rows().filter(Boolean).length).toBeGreaterThan(height * 0.7);
});

test("every row has a preview, which in ASCII holds nothing else", async () => {
  const arcade = await openArcade({ display: { ascii: true } });
  const pictures = new Set();
  for (let row = 0; row < catalogue.length + 5; row++) {
    expect(arcade.text()).not.toMatch(/[^\n -~]/);
    pictures.add(
      arcade
        .rows()
        .slice(3, 13)
        .map((line) => line.slice(38))
        .join(""),
    );
    await arcade.press("down");
  }
  expect(pictures.size).toBe(catalogue.length + 5);
});

test.each([
  ["daily", "March 2026"],
  ["stats", "Games a day"],
  ["replays", "no replay yet"],
  ["settings", "Screen reader"],
])("on a phone, %s opens and is left by touch", async (name, shown) => {
  const arcade = await openArcade({ ...phone, results });
  await arcade.tap(name);
  expect(arcade.text()).toContain(shown);
  await arcade.tap("Esc");
  expect(arcade.text()).not.toContain(shown);
  expect(arcade.text()).toContain("turnstile");
});

test("on a phone, options, help and the way back need only a finger", async () => {
  const arcade = await openArcade(phone);
  await arcade.tap("options", "2 hangman");
  expect(arcade.text()).not.toContain("--");
  await arcade.tap("▸", "Tries");
  await arcade.tap("Start");
  expect(arcade.text()).toContain("Tries left: 8");
  await arcade.tap("Esc");
  await arcade.tap("Help");
  await arcade.tap("more");
  expect(arcade.text()).toContain("▲ more");
  await arcade.tap("Esc");
  await arcade.tap("Esc");
  await arcade.tap("Back to the arcade");
  expect(arcade.text()).toContain("turnstile");
});

test("a game that does not fit can be left by touch", async () => {
  const arcade = await openArcade({ width: 36, height: 14 });
  await arcade.tap("maze");
  await arcade.tap("too small");
  await arcade.tap("Back to the arcade");
  expect(arcade.text()).toContain("a terminal arcade");
});

test("options that clash are named by their labels", async () => {
  const arcade = await openArcade();
  await arcade.press("down right");
  await arcade.tap("▸", "Difficulty");
  await arcade.tap("▸", "Evil");
  await arcade.press("enter");
  expect(arcade.text()).toContain("Difficulty and Evil do not go together");
});

test("a word list of one's own is picked as a file", async () => {
  const pickFile = vi.fn(async () => "data/categories/space.txt");
  vi.doMock("../files/file-picker.ts", () => ({ pickFile }));
  const arcade = await openArcade();
  await arcade.press("down right");
  await arcade.tap("▸", "Word list");
  await arcade.press("enter escape m");
  expect(pickFile).toHaveBeenCalledWith(
    expect.anything(),
    expect.objectContaining({ title: "Word list" }),
  );
  expect(arcade.text()).toContain("Word list space.txt");
});

test("a theme shows at once, is kept by Enter, and is taken back by Esc", async () => {
  const arcade = await openArcade();
  const { setTheme } = arcade.display;
  const stored = () => arcade.context.platform.storage.read("config.toml");
  await arcade.press("end enter right");
  expect(setTheme).toHaveBeenLastCalledWith("dark");
  await arcade.press("escape");
  expect([setTheme.mock.lastCall, stored()]).toEqual([["default"], undefined]);
  await arcade.press("enter right right down right enter");
  expect(setTheme).toHaveBeenLastCalledWith("light");
  expect(stored()).toContain('theme = "light"\nno-animation = true');
});

test("every page of the statistics fits a phone, and no mode is shown as it is stored", async () => {
  const arcade = await openArcade({ ...phone, results });
  await arcade.tap("stats");
  const pages = Number(/1 of (\d+)/.exec(arcade.text())[1]);
  expect(pages).toBeGreaterThan(results.length);
  for (let page = 1; page <= pages; page++) {
    expect(arcade.text()).toContain(`${page} of ${pages}`);
    expect(arcade.text()).not.toMatch(/too small|undefined|NaN|cpu:/);
    await arcade.tap("next");
  }
  for (const { game } of results) {
    await arcade.tap(game, "all");
    expect(arcade.text()).toMatch(/1 game played[\s\S]*[▁█]/);
  }
});

const winChase = [..."iiilllllllllkkkkjjjjjjjjjjj"].join(" ");
const standardChase = (ui) => playFromMenu(ui, manifestNamed("chase"), { layout: "standard" });

test("a new best is cheered, and then nothing wakes", async () => {
  const arcade = await openArcade({ work: standardChase });
  const { timers } = arcade.context.platform.clock;
  await arcade.press(winChase);
  expect(arcade.text()).toContain("Your first record: 0 over par");
  await arcade.pass(600);
  const cheering = arcade.text();
  await arcade.pass(5000);
  expect(arcade.text()).not.toBe(cheering);
  expect(timers.size).toBe(0);
});

test("without animations, nothing moves after a new best", async () => {
  const arcade = await openArcade({ work: standardChase, flags: { "no-animation": true } });
  await arcade.press(winChase);
  expect(arcade.text()).toContain("Your first record");
  expect(arcade.context.platform.clock.timers.size).toBe(0);
});

test("leaving the window pauses a timed game, and no other", async () => {
  const arcade = await openArcade();
  await arcade.press("4");
  await arcade.blur();
  expect(arcade.text()).not.toContain("Back to the arcade");
  await arcade.press("escape m 5 left");
  await arcade.blur();
  expect(arcade.text()).toContain("Back to the arcade");
});
