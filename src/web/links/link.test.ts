import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged, valueOrMessage } from "../../../test/support/readers.ts";
import { carriedText, carry } from "./carried.ts";
import { formatLink, parseLink } from "./link.ts";

test.each([
  ["", { command: "", given: {} }],
  ["#typing?time=30&punctuation", { command: "typing", given: { time: 30, punctuation: true } }],
  ["#?no-plain", { command: "", given: { plain: false } }],
  ["#stats/typing?plain", { command: "stats", given: { game: "typing", plain: true } }],
  ["#machine/regex:a+b", { command: "machine", given: { machine: "regex:a+b" } }],
  ["#typing?keyboard=Dvorak", { command: "typing", given: { keyboard: "dvorak" } }],
])("%j is a command with its flags", (hash, link) => {
  expect(parseLink(hash)).toMatchObject(link);
});

test.each([
  ["#typing/book.txt", "cannot name a file"],
  ["#typing?keyboard=mine.txt", "cannot name a file"],
  ["#hangman?record=x", "no option"],
  ["#hangman?constructor=1", "no option"],
  ["#typing?time=30&count=5", "not both"],
  ["#import", "no command"],
  [`#typing?text=${"a".repeat(200_000)}`, "limit of 200,000"],
])("a wrong link is refused: %#", (hash, message) => {
  expect(() => parseLink(hash)).toThrow(message);
});

test("any text, short or long, travels in a link unchanged", () => {
  const texts = fc.tuple(fc.string({ unit: "grapheme" }), fc.constantFrom(1, 400));
  const property = fc.property(texts, ([piece, times]) => {
    const text = `word\n${piece.repeat(times)}`;
    const hash = formatLink({
      command: "hangman",
      given: { seed: piece },
      carried: [carry("words", text, "a.csv")],
    });
    const { given, carried } = parseLink(new URL(hash, "http://localhost/").hash);
    expect([given.seed, carried[0].ending, carriedText(carried[0])]).toEqual([piece, ".csv", text]);
  });
  fc.assert(property);
});

test("a text that unpacks past the limit is refused", () => {
  expect(() => carriedText(carry("words", "a".repeat(3_000_000)))).toThrow("limit of 2 MiB");
});

test("a damaged link opens, or gets a message", () => {
  const whole = formatLink({
    command: "hangman",
    given: { tries: 8 },
    carried: [carry("words", "otter\n".repeat(200))],
  });
  const property = fc.property(damaged(whole), (hash) => {
    const texts = valueOrMessage(() => parseLink(hash).carried.map(carriedText)) ?? [];
    expect(texts.every((text) => typeof text === "string")).toBe(true);
  });
  fc.assert(property, { numRuns: 200 });
});
