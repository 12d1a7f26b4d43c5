import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { checkOptions } from "./check-options.ts";
import { rules } from "./rules.ts";

// Random logs in ten kinds of text, with the text and the figures that version 0.1.0 gave them.
const logs = readFileSync("test/cases/typing-format-1.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(logs)("the round $seed of format 1 keeps its figures", (log) => {
  const match = new Match(rules, checkOptions(rules.upgradeOptions(log.options, 1)), log.seed);
  for (const move of log.moves) match.apply(move);
  expect(match.view.text.startsWith(log.opening)).toBe(true);
  expect(match.result).toEqual(log.result);
});
