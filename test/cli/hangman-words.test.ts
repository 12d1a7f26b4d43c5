// The built-in lists, and how the flags choose among their words.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withFallbacks } from "../../src/contract/flags.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { flags } from "../../src/games/hangman/manifest.ts";
import { secretFault, tidySecret } from "../../src/games/hangman/rules/secret.ts";
import { setUp } from "../../src/games/hangman/setup.ts";
import { parseLength } from "../../src/games/hangman/words/length.ts";
import { files } from "../support/games.ts";
import { scratchFile } from "../support/run.ts";

function dealerFor(chosen) {
  return setUp({ flags: withFallbacks(flags, chosen), files, face: "json" });
}

async function wordsFor(chosen) {
  return (await dealerFor(chosen)).all().map(({ word }) => word);
}

function dealt(dealer, rounds) {
  return Array.from({ length: rounds }, (_, index) =>
    dealer.deal({ index, random: seededRandom(String(index)) }),
  );
}

describe.each(flags.language.choices)("in %s", (language) => {
  test("the list is thousands of words, one unit to a letter", async () => {
    const words = await wordsFor({ language, length: "1-100" });
    expect(words.length).toBeGreaterThan(1900);
    expect(words.filter((word) => !/^[a-zà-öø-ÿœ]+$/.test(word))).toEqual([]);
  });

  test.each(flags.category.choices)("%s has tidy secrets, each once", async (category) => {
    const words = await wordsFor({ language, category });
    expect(new Set(words).size).toBe(words.length);
    expect(words.length).toBeGreaterThanOrEqual(20);
    expect(words.filter((word) => secretFault(word) || tidySecret(word) !== word)).toEqual([]);
  });
});

test("the English list has familiar words, and no form of an offensive one", async () => {
  const words = new Set(await wordsFor({}));
  const listed = (text) => text.split(" ").filter((word) => words.has(word));
  expect(listed("apple does window rainbow")).toHaveLength(4);
  expect(listed("bastards idiots morons damning screwed slaves murdered slag tripos cat")).toEqual(
    [],
  );
});

test("programming is its twenty words", async () => {
  expect((await wordsFor({ category: "programming" })).join(" ")).toBe(
    "array boolean character double element float graphics header integer javascript kindle long module network ordinal pointer queue register string tree",
  );
});

test("--length counts letters only", async () => {
  const words = scratchFile("list.txt", "ice cream\nelephant\ncat\nit's\nhorse\n");
  expect(await wordsFor({ words, length: "8" })).toEqual(["ice cream", "elephant"]);
  expect(await wordsFor({ words, length: "3-5" })).toEqual(["cat", "horse"]);
});

test("any --length is a range or an InputError", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: fc.constantFrom(..."0139- x") }), async (text) => {
      await Promise.resolve(text)
        .then(parseLength)
        .then(
          ({ least, most }) => expect(least >= 1 && least <= most && most <= 100).toBe(true),
          (error) => expect(error.name).toBe("InputError"),
        );
    }),
  );
});

test("the difficulties share a user's list out in thirds", async () => {
  const all = await wordsFor({});
  const words = scratchFile("list.txt", all.join("\n"));
  const levels = flags.difficulty.choices.map((difficulty) => wordsFor({ words, difficulty }));
  const [easy, normal, hard] = await Promise.all(levels);
  expect([...easy, ...normal, ...hard].sort()).toEqual(all);
  for (const third of [easy, normal, hard]) expect(third.length / all.length).toBeCloseTo(1 / 3, 1);
  expect(easy).toContain("relations");
  expect(hard).toContain("jazz");
});

test.each(flags.language.choices)("easy words in %s are words for children", async (language) => {
  const easy = await wordsFor({ language, difficulty: "easy" });
  const known = await wordsFor({ language, category: "children" });
  expect(easy.length).toBeGreaterThan(40);
  expect(easy.filter((word) => !known.includes(word))).toEqual([]);
  expect(known).not.toContain("exponential");
});

test("an easy word longer than any for children comes from the whole language", async () => {
  expect((await wordsFor({ difficulty: "easy", length: "14" }))[0]).toHaveLength(14);
});

test("possessives are dropped from a list, but not from a quiz", async () => {
  const words = scratchFile("list.txt", "it's\nits\n");
  expect(await wordsFor({ words })).toEqual(["its"]);
  expect(dealt(await dealerFor({ words, quiz: true }), 1)[0].quiz.of).toBe(2);
});

test.each(flags.difficulty.choices)("a list of one word has a %s game", async (difficulty) => {
  const words = scratchFile("list.txt", "solo\n");
  expect(await wordsFor({ words, difficulty })).toEqual(["solo"]);
});

test("no word comes again until all have come", async () => {
  const rounds = dealt(await dealerFor({ category: "programming" }), 40).map(({ word }) => word);
  expect([new Set(rounds.slice(0, 20)).size, new Set(rounds.slice(20)).size]).toEqual([20, 20]);
});

test("--word is the first game only, and options embed just the words of the secret's shape", async () => {
  const words = scratchFile("list.txt", "cat\ndog\nCat\n123\nhorse\na-b\n");
  const [first, second] = dealt(await dealerFor({ word: "owl", words }), 2);
  expect(first).toMatchObject({ word: "owl", given: true, words: ["cat", "dog"] });
  expect(["cat", "dog", "horse", "a-b"]).toContain(second.word);
  expect(second.given).toBeUndefined();
});
