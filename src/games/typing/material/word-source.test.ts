import { describe, expect, test } from "vitest";
import { deal, files } from "../../../../test/support/games.ts";
import { scratchFile } from "../../../../test/support/run.ts";
import { manifestNamed } from "../../catalogue.ts";
import { builtInWords } from "./word-source.ts";

const textOf = async (flags) => (await deal(manifestNamed("typing"), flags)).match.view.text;

describe.each([
  ["de", /^[A-Za-zÄÖÜäöüß]+$/, ["Haus", "Zimmer", "Freund"], ["haus", "john", "scheiße", "Mord"]],
  ["it", /^[a-zàèéìòù]+$/, ["città"], ["jack", "cazzo", "cosi"]],
  ["pt", /^[a-záàâãçéêíóôõú]+$/, ["coração"], ["paul", "merda"]],
  ["pl", /^[a-ząćęłńóśźż]+$/, ["książka"], ["the", "kurwa"]],
  ["cs", /^[a-záčďéěíňóřšťúůýž]+$/, ["člověk"], ["clovek", "mam", "prdele"]],
])("the lists of %s", (language, spelling, wanted, unwanted) => {
  const [small, medium, large] = ["small", "medium", "large"].map((size) =>
    builtInWords(files, language, size),
  );

  test("have 200 words, 1,000 and more", () => {
    expect([new Set(small).size, medium.length]).toEqual([200, 1000]);
    expect(large.length).toBeGreaterThan(1400);
  });

  test("are spelt in its letters, without names or swearing", () => {
    expect(large.filter((word) => !spelling.test(word))).toEqual([]);
    expect(large).toEqual(expect.arrayContaining(wanted));
    expect(large.filter((word) => unwanted.includes(word))).toEqual([]);
  });
});

test("Russian says that it has only the small list, from which it can still drill", async () => {
  await expect(textOf({ language: "ru", list: "large" })).rejects.toThrow("has no large list");
  expect(await textOf({ language: "ru", drill: true })).toMatch(/^[а-яё ]+$/);
});

test.each([{ count: 240 }, { time: 30 }])(
  "punctuation follows the language in %j",
  async (mode) => {
    const flags = { ...mode, punctuation: true };
    expect(await textOf({ ...flags, language: "es" })).toMatch(/[¿¡]/);
    expect(await textOf({ ...flags, language: "fr" })).not.toMatch(/\S[?!;:]/);
    const words = scratchFile("list.json", '{"bcp47": "tr-TR", "words": ["iyi", "iki"]}');
    expect(await textOf({ ...flags, words })).toMatch(/^İ[^I]+$/);
  },
);
