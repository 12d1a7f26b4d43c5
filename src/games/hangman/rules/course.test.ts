import { describe, expect, test } from "vitest";
import { drawFigurine, finished, revealLetter, showGameState } from "./course.ts";

const figures = [
  " _\n| \\\n|  o\n| -|-\n| / \\\n|_____",
  " _\n| \\\n|  o\n| -|-\n| /\n|_____",
  " _\n| \\\n|  o\n| -|-\n|_____",
  " _\n| \\\n|  o\n| -|\n|_____",
  " _\n| \\\n|  o\n|  |\n|_____",
  " _\n| \\\n|  o\n|_____",
  " _\n| \\\n|_____",
];

test("drawFigurine gives the seven figures, and the nearest beyond them", () => {
  expect([0, 1, 2, 3, 4, 5, 6].map((tries) => drawFigurine(tries))).toEqual(figures);
  expect([drawFigurine(-1), drawFigurine(9)]).toEqual([figures[0], figures[6]]);
});

describe("revealLetter", () => {
  test.each([
    ["p", "mississippi", "___________", true, "________pp_"],
    ["e", "mississippi", "__ss_ss_pp_", false, "__ss_ss_pp_"],
    ["s", "mississippi", "__ss_ss_pp_", true, "__ss_ss_pp_"],
    ["c", "Capricorn", "_________", true, "C____c___"],
    ["É", "e\u0301tes", "____", true, "e\u0301_e_"],
    ["-", "a-b", "_-_", false, "_-_"],
    ["ab", "ab", "__", false, "__"],
    ["", "ab", "__", false, "__"],
  ])("%s in %s from %s", (guess, word, before, found, pattern) => {
    expect(revealLetter(guess, word, before)).toEqual({ found, pattern });
  });
});

test("finished says whether no _ is left", () => {
  expect([finished("_ississippi"), finished("well-known")]).toEqual([false, true]);
});

describe("showGameState", () => {
  test("shows the figure, the tries, the sorted guesses and the word", () => {
    expect(showGameState(5, ["p", "s", "e"], "__ss_ss_pp_")).toBe(
      `${figures[5]}\nTries left: 5\nGuessed: e p s\nWord: __ss_ss_pp_`,
    );
  });

  test("spreads the stages over any number of tries, and is whole only at zero", () => {
    for (let tries = 1; tries <= 26; tries++) {
      const stages = Array.from({ length: tries + 1 }, (_, left) =>
        figures.indexOf(showGameState(left, [], "_", tries).split("\nTries")[0]),
      );
      expect(stages).toEqual(stages.toSorted());
      expect(stages.lastIndexOf(0)).toBe(0);
      expect(stages.at(-1)).toBe(6);
      expect(new Set(stages).size).toBe(Math.min(7, tries + 1));
    }
  });
});
