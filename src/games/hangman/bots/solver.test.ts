import fc from "fast-check";
import { expect, test } from "vitest";
import { finishThinking } from "../../../engine/bot.ts";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Seats } from "../../../engine/seats.ts";
import { rules } from "../rules/rules.ts";
import { secretFault, tidySecret } from "../rules/secret.ts";
import { bots } from "./bots.ts";
import { review } from "./review.ts";

function seated(options, guesses = "") {
  const match = new Match(rules, options, "seed");
  for (const guess of guesses) match.apply(guess);
  return { match, seats: new Seats(match, bots) };
}

function playedBy(bot, options) {
  const { match, seats } = seated(options);
  while (!match.over) seats.playBot(bot);
  return match;
}

function wins(bot, words, tries) {
  return words.filter((word) => playedBy(bot, { word, words, tries }).result.outcome === "won")
    .length;
}

/** The most wins that any strategy can have, by trying every letter at every step. */
function mostWins(words, letters, tries) {
  if (tries === 0) return 0;
  if (words.length === 1) return 1;
  const totals = letters.map((letter) => {
    const families = new Map();
    for (const word of words) {
      const key = [...word].map((each) => (each === letter ? each : "_")).join("");
      families.set(key, [...(families.get(key) ?? []), word]);
    }
    const rest = letters.filter((each) => each !== letter);
    return [...families].reduce(
      (total, [key, family]) =>
        total + mostWins(family, rest, key.includes(letter) ? tries : tries - 1),
      0,
    );
  });
  return Math.max(...totals);
}

function lists(letters) {
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 3 });
  return fc.uniqueArray(word, { minLength: 2, maxLength: 25, size: "max" });
}

test("greedy takes the letter in the most words that fit, and says how many", () => {
  const words = ["bat", "cat", "cot", "cut", "dog", "zoo", "tot"];
  const { seats } = seated({ word: "cut", words }, "t");
  expect(finishThinking(seats.consult("greedy"))).toEqual({
    move: "c",
    note: "4 words still fit, and c is in 3.",
  });
});

test("best is exact where it weighs every letter", () => {
  fc.assert(
    fc.property(lists("abc"), fc.integer({ min: 1, max: 2 }), (words, tries) => {
      expect(wins("best", words, tries)).toBe(mostWins(words, [..."abc"], tries));
    }),
  );
});

test("best never wins fewer than greedy", () => {
  fc.assert(
    fc.property(lists("abcdefgh"), fc.integer({ min: 1, max: 3 }), (words, tries) => {
      expect(wins("best", words, tries)).toBeGreaterThanOrEqual(wins("greedy", words, tries));
    }),
  );
});

test("a bot is told the list, and not the secret", () => {
  expect(bots.known({ word: "secret", words: ["public"] })).toEqual(["public"]);
});

test("a secret outside the list gets a letter that the list's spelling suggests", () => {
  const words = [..."bcdfghjklmnprstvw"].flatMap((last) => [`qua${last}`, `qui${last}`]);
  const { seats } = seated({ word: "quoz", words }, "qoz");
  expect(finishThinking(seats.hint())).toEqual({
    move: "u",
    note: "No word in the list fits, so this is a hunch.",
  });
});

test("any list and any secret get only moves that the rules accept", () => {
  const unit = fc.constantFrom(..."abAéßø_- 1жЖσς日ᚠ😀");
  const secret = fc
    .string({ unit, maxLength: 3 })
    .map(tidySecret)
    .filter((word) => secretFault(word) === undefined);
  fc.assert(
    fc.property(secret, fc.array(secret, { size: "medium" }), fc.boolean(), (word, words, evil) => {
      const options = evil ? { evil, words: [word, ...words] } : { word, words };
      expect(playedBy("best", { ...options, tries: 3 }).over).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test("a long search gives way many times", () => {
  const random = seededRandom("list");
  const letters = [..."abcdefghijkl"];
  const words = Array.from({ length: 1500 }, () => random.shuffle(letters).slice(0, 4).join(""));
  const { seats } = seated({ word: words[0], words: [...new Set(words)], tries: 4 });
  expect([...seats.hint()].length).toBeGreaterThan(20);
});

test("the review gives the words that fitted before each guess, and the solver's choice", () => {
  const options = { word: "cot", words: ["bat", "cat", "cot", "cut", "dog"] };
  const { match } = seated(options, "acto");
  expect(finishThinking(review(options, "cot", match.events)).guesses).toEqual([
    { type: "miss", letter: "a", fitted: 5, advice: "t" },
    { type: "hit", letter: "c", fitted: 3, advice: "c" },
    { type: "hit", letter: "t", fitted: 2, advice: "t" },
    { type: "hit", letter: "o", fitted: 2, advice: "o" },
  ]);
});

test("the solver tells ñ from n where the game does", () => {
  const options = { word: "caña", words: ["cana", "caña"], ownLetters: "ñ" };
  const { match } = seated(options, "canñ");
  const { guesses, listed } = finishThinking(review(options, "caña", match.events));
  expect([listed, guesses.at(-1)]).toEqual([
    true,
    { type: "hit", letter: "ñ", fitted: 1, advice: "ñ" },
  ]);
});
