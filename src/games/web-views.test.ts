import { expect, test } from "vitest";
import { inPageWords } from "./web-views.ts";

test.each([
  ["memory", "4x4 against the easy computer and the fair computer", "4×4 against Doodle and Buddy"],
  ["memory", "memory: Fair computer beat Zoë 3-0", "Memory: Buddy beat Zoë 3-0"],
  ["hangman", "children, 8 tries", "First words, 8 tries"],
  ["maze", "map children", "Map children"],
])("the records of %s name things as its board does: %s", (game, stored, shown) => {
  expect(inPageWords(game, stored)).toBe(shown);
});
