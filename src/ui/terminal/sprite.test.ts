import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Animation } from "./animation.ts";
import { Art } from "./art.ts";
import { Frame } from "./frame.ts";
import { largeText } from "./large-text.ts";
import { drawSprite, pixelTones, spriteSize } from "./sprite.ts";
import { on, Style } from "./style.ts";
import { paletteFor, styleParameters } from "./theme.ts";

const art = new Art("A remark.\r\n[flag]\r\nrr#\r\nbW.\r\n\r\n[flag ascii]\r\nF\r\n");
const flag = art.sprite("flag");

function drawn(sprite, { y = 0, ascii = false, coloured = true, ...look } = {}) {
  const frame = Frame.blank({ width: 6, height: 2 }, ascii, coloured);
  drawSprite(frame, 0, y, sprite, look);
  return frame;
}

test("two pixels share a cell, as its colour and its background", () => {
  const frame = drawn(flag, { tint: Style.good });
  expect(frame.cells.rows()).toEqual(["▀▀▀", ""]);
  expect([...frame.cells.styles.slice(0, 3)]).toEqual([
    Style.red | on(Style.blue),
    Style.red | on(Style.white),
    Style.good,
  ]);
});

test.each([
  [{ scale: 2 }, ["██████", "████"]],
  [{ y: 0.5 }, ["▄▄▄", "▀▀"]],
  [{ coloured: false }, ["█▀▀", ""]],
  [{ coloured: false, mirrored: true }, ["▀▀█", ""]],
  [{ ascii: true }, [" F", ""]],
])("with %j a sprite is drawn as %j", (look, rows) => {
  expect(drawn(flag, look).cells.rows()).toEqual(rows);
});

test("a clear pixel shows what was drawn before", () => {
  const frame = drawn({ rows: ["g", "g"] });
  drawSprite(frame, 0, 0, { rows: [".", "r"] });
  expect(frame.cellAt(0, 0)).toEqual({ glyph: "▀", style: Style.green | on(Style.red) });
});

test.each([
  ["extended", "default", "0;38;5;255;48;5;25"],
  ["basic", "default", "0;97;44"],
  ["extended", "mono", "0"],
])("with %s colours, the theme %s sets white on navy by %s", (colours, theme, parameters) => {
  expect(styleParameters(paletteFor(theme, colours), Style.white | on(Style.navy))).toBe(
    parameters,
  );
});

test("every preview is 40×20 known pixels", () => {
  const known = new RegExp(`^[.#${Object.keys(pixelTones).join("")}]+$`, "i");
  const previews = readdirSync("data/art", { recursive: true })
    .filter((path) => path.endsWith(".txt"))
    .map((path) => new Art(readFileSync(`data/art/${path}`, "utf8")))
    .filter(({ names }) => names.includes("preview"))
    .map((sprites) => sprites.sprite("preview"));
  expect(previews.length).toBeGreaterThan(0);
  for (const preview of previews) {
    expect(spriteSize(preview)).toEqual({ width: 40, height: 10 });
    expect(preview.rows.join("")).toMatch(known);
  }
});

test("large letters take accents, and decline what they have no shape for", () => {
  expect(largeText("i1").rows).toEqual(["###..#.", ".#..##.", ".#...#.", ".#...#.", "###.###"]);
  expect(largeText("ñ").rows.slice(0, 3)).toEqual(["####", "....", "#..#"]);
  expect(largeText("ж")).toBeUndefined();
});

test("an animation asks for pictures until its end, and looking at it changes nothing", () => {
  const clock = { animated: true, time: 0, now: () => clock.time };
  const animation = new Animation(clock, 100);
  animation.start();
  clock.time = 75;
  expect([animation.progress, animation.wakeAt()]).toEqual([0.75, 100]);
  clock.time = 101;
  expect([animation.wakeAt(), animation.progress, animation.wakeAt()]).toEqual([
    undefined,
    1,
    undefined,
  ]);
});
