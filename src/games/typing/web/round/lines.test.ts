import fc from "fast-check";
import { expect, test } from "vitest";
import { splitWords } from "../../rules/words.ts";
import { Lines } from "./lines.ts";

function laidOut(text, width, splitting) {
  const words = splitWords(text, splitting);
  const measured = [];
  const lines = new Lines(width, (some) => measured.push(some) && some.length);
  lines.follow(words);
  const textOf = ({ pieces }) =>
    pieces.map(({ word, position, until }) => {
      const { characters, separator } = words[word];
      return characters.slice(position, until).join("") + (until === Infinity ? separator : "");
    });
  function all() {
    const texts = [];
    while (lines.at(texts.length)) texts.push(textOf(lines.at(texts.length)).join(""));
    return texts;
  }
  return { lines, measured, all };
}

test("the lines hold all of any text, and none is too wide", () => {
  const word = fc.stringMatching(/^[a-z]{1,45}$/);
  const words = fc.array(word, { minLength: 1, maxLength: 30 });
  const holds = (some, width) => {
    const texts = laidOut(some.join(" "), width).all();
    expect(texts.join("")).toBe(some.join(" "));
    for (const text of texts) expect(text.length).toBeLessThanOrEqual(width);
  };
  fc.assert(fc.property(words, fc.integer({ min: 3, max: 40 }), holds), { seed: 1 });
});

test("a line of code ends its line, and a closing mark opens none", () => {
  expect(laidOut("if a:\n  b", 30, { code: true }).all()).toEqual(["if a:\n", "b"]);
  expect(laidOut("ça va bien ? oui", 12).all()).toEqual(["ça va bien ? ", "oui"]);
});

test("only the lines that are asked for are measured, also in one endless word", () => {
  for (const text of ["word ".repeat(20_000), "x".repeat(100_000)]) {
    const { lines, measured } = laidOut(text, 50);
    lines.at(2);
    expect(measured.join("").length).toBeLessThan(1000);
  }
});
