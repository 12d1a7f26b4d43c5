import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { letterOf, lettersOf } from "./letters.ts";
import { checkOptions } from "./options.ts";
import { rules } from "./rules.ts";
import { secretFault, tidySecret } from "./secret.ts";

function played(options, guesses = "") {
  const match = new Match(rules, options, "seed");
  for (const guess of guesses) match.apply(guess);
  return match;
}

describe("a fair game", () => {
  test("reveals every occurrence, and a miss costs a try", () => {
    const match = played({ word: "mississippi" });
    const seen = [..."psei"].map((guess) => {
      match.apply(guess);
      return `${match.view.pattern} ${match.view.triesLeft}`;
    });
    expect(seen).toEqual(["________pp_ 6", "__ss_ss_pp_ 6", "__ss_ss_pp_ 5", "_ississippi 5"]);
    expect(match.view.guessed).toEqual(["e", "i", "p", "s"]);
  });

  test("is won on the last try, and lost at zero", () => {
    expect(played({ word: "cat" }, "bdefgcat").result).toEqual({ outcome: "won", word: "cat" });
    expect(played({ word: "cat" }, "bdefgh").result).toEqual({ outcome: "lost", word: "cat" });
  });

  test("charges once for a repeated miss, in whatever form", () => {
    const match = played({ word: "cat" }, "z");
    for (const again of ["z", "Z", "ž"]) {
      expect(match.apply(again)).toEqual({ refused: "You already guessed that!" });
    }
    expect(match.view.triesLeft).toBe(5);
  });

  test.each(["1", "ab", "", " ", "_", "ж", "😀"])("refuses %j", (guess) => {
    expect(played({ word: "cat" }).apply(guess)).toEqual({ refused: "Error: must be a-z" });
  });

  test.each([
    ["Capricorn", "c", "C____c___"],
    ["well-known", "", "____-_____"],
    ["R2-D2, it's", "", "_2-_2, __'_"],
    ["Bär", "bar", "Bär"],
    ["ñøłßæœé", "nolsae", "ñøłßæœé"],
    ["cafe", "É", "___e"],
    ["Ёжик", "ёК", "Ё__к"],
    ["λόγος", "οσ", "_ό_ος"],
  ])("%s after %j is %s", (word, guesses, pattern) => {
    expect(played({ word }, guesses).view).toMatchObject({ pattern, triesLeft: 6 });
  });

  test("tells a secret's own _ from a hidden letter", () => {
    expect(played({ word: "a_b" }, "a").view).toMatchObject({ pattern: "a__", underscores: [1] });
    expect(played({ word: "a_b" }, "ab").result).toEqual({ outcome: "won", word: "a_b" });
  });

  test("has a guess for every letter in Unicode's first two planes", () => {
    const unguessable = [];
    for (let point = 0; point < 0x20000; point++) {
      const letter = letterOf(String.fromCodePoint(point));
      if (letter !== undefined && rules.parseMove(letter) !== letter) unguessable.push(point);
    }
    expect(unguessable).toEqual([]);
  });

  test("is won without a miss by the letters of any secret", () => {
    const awkward = fc.constantFrom(..."a_ É\u0301\u200d\u200b\u0600\u0d4eक्षᄀ ᅡ🇫😀");
    const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: awkward }));
    const secrets = texts.map(tidySecret).filter((word) => secretFault(word) === undefined);
    fc.assert(
      fc.property(secrets, (word) => {
        const match = played({ word, tries: 1 }, lettersOf(word));
        expect(match.result).toEqual({ outcome: "won", word });
        expect(match.view.pattern).toBe(word);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("an evil game", () => {
  test("keeps the largest family", () => {
    const words = ["bat", "cat", "hat", "dog", "ape"];
    expect(played({ evil: true, words }, "a").view.pattern).toBe("_a_");
  });

  test("prefers a miss on a tie", () => {
    const match = played({ evil: true, words: ["bat", "cat", "dog", "fog"] }, "a");
    expect(match.view).toMatchObject({ pattern: "___", triesLeft: 5 });
  });

  test("never lies", () => {
    const word = fc.string({ unit: fc.constantFrom(..."abcdeé-"), minLength: 3, maxLength: 4 });
    const lists = fc.uniqueArray(
      word.filter((each) => /\p{L}/u.test(each)),
      { minLength: 1, size: "medium" },
    );
    const orders = fc.shuffledSubarray([..."abcde"], { minLength: 5 });
    fc.assert(
      fc.property(lists, orders, (words, guesses) => {
        const evil = played({ evil: true, words, tries: 3 }, guesses);
        expect(words).toContain(evil.result.word);
        const fair = played({ word: evil.result.word, tries: 3 }, guesses);
        expect([evil.view, evil.events]).toEqual([fair.view, fair.events]);
      }),
    );
  });
});

describe("options from a stranger", () => {
  test.each([
    { word: "" },
    { word: "123" },
    { word: "a".repeat(101) },
    { word: "a\x1b[2J" },
    { word: "cat", tries: 27 },
    { word: "cat", words: [7] },
    { evil: true, words: [] },
  ])("refuses %j", (options) => {
    expect(() => checkOptions(options)).toThrow(expect.objectContaining({ name: "InputError" }));
  });

  test("can be played, or else are refused by name", () => {
    const text = fc.string({ unit: "binary" });
    const near = fc.record(
      { word: text, words: fc.array(text), evil: fc.boolean(), tries: fc.nat(30), topic: text },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), near), (options) => {
        try {
          played(checkOptions(options), "abc");
        } catch (error) {
          expect(error.name).toBe("InputError");
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe("letters with marks", () => {
  const spanish = { ownLetters: "ñ" };
  const exact = { exact: true };

  test.each([
    ["cana", spanish, "ñ", "____", ["ñ"]],
    ["caña", spanish, "n", "____", ["n"]],
    ["Ñandú", spanish, "ñu", "Ñ___ú", []],
    ["cana", {}, "ñ", "__n_", []],
    ["été", exact, "e", "___", ["e"]],
    ["Élève", exact, "é", "É____", []],
    ["cafe", exact, "É", "____", ["é"]],
    ["Straße", exact, "s", "S_____", []],
    ["λόγος", exact, "οσ", "___ος", []],
  ])("%s with %j after %j is %s", (word, spelling, guesses, pattern, missed) => {
    expect(played({ word, ...spelling }, guesses).view).toMatchObject({ pattern, missed });
  });

  test("any secret can be won by its exact letters", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", maxLength: 12 }), (text) => {
        const word = tidySecret(text);
        fc.pre(secretFault(word) === undefined);
        expect(played({ word, ...exact }, lettersOf(word, exact)).result?.outcome).toBe("won");
      }),
      { numRuns: 500 },
    );
  });
});
