import { expect, test } from "vitest";
import { art } from "../../../../test/support/screen-host.ts";
import { textWidth } from "../../../text/graphemes.ts";
import { deckFor } from "../decks.ts";
import { flags } from "../manifest.ts";
import { spriteSets } from "./grids.ts";

function picturesOf(deck) {
  return Array.from({ length: 50 }, (_, index) => deck.picture(index + 1));
}

test.each(flags.deck.choices)("%s has 50 pictures that differ in art and in name", (name) => {
  const deck = deckFor(name);
  const pictures = picturesOf(deck);
  expect(new Set(pictures.map(({ art }) => art)).size).toBe(50);
  expect(new Set(pictures.map((picture) => picture.name)).size).toBe(50);
  expect(pictures.filter(({ art }) => textWidth(art) > deck.width)).toEqual([]);
  for (const { art } of picturesOf(deckFor(name, true))) expect(art).toMatch(/^[!-~]+$/);
});

test("each emoji is one code point, whose width terminals agree on", () => {
  for (const { art } of picturesOf(deckFor("emoji"))) {
    expect(art).toMatch(/^\p{Emoji_Presentation}$/u);
  }
});

test("each caption fits a large card", () => {
  expect(picturesOf(deckFor("symbols")).filter(({ name }) => name.length > 7)).toEqual([]);
});

test.each(Object.values(spriteSets))("the sprites of %j all differ, and have backdrops", (set) => {
  const { width, height, pictures: many } = set;
  const pictures = picturesOf(deckFor("pictures")).slice(0, many);
  const sprites = pictures.map(({ name }) => art(`memory/pictures-${height}`).sprite(name).rows);
  expect(new Set(sprites.map(String)).size).toBe(many);
  for (const rows of sprites)
    expect(rows.map((row) => row.length)).toEqual(Array(height).fill(width));
  expect(pictures.filter(({ backdrop }) => backdrop === undefined)).toEqual([]);
});
