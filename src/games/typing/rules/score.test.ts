import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scoreTyping } from "./score-typing.ts";

const logs = readFileSync("test/cases/typing-scores.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(logs)("scores the log of $text", ({ text, moves, result }) => {
  expect(scoreTyping(text, moves)).toEqual(result);
});
