import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryFiles } from "../../../../test/support/memory-files.ts";
import { movesFor, typed } from "../../../../test/support/typist.ts";
import { InputError } from "../../../engine/input-error.ts";
import { seededRandom } from "../../../engine/random.ts";
import { learn } from "../records/profile.ts";
import { checkOptions } from "../rules/check-options.ts";
import { Deck } from "./deck.ts";
import { pathSource } from "./text-source.ts";

const sentences = Array.from({ length: 120 }, (_, n) => `Mr. Poe took step ${n} down the stair.`);
const book = sentences.join("\n");

/** Gives a file's rounds one by one, as a sitting does. */
async function opened(text, reading = {}) {
  const files = memoryFiles({ "shelf/book.txt": text });
  const source = await pathSource(files, "shelf/book.txt", reading);
  let index = 0;
  return (profile) => source({ index: index++, random: seededRandom(`${index}`), profile });
}

async function passages(text, reading) {
  const next = await opened(text, reading);
  const all = [next()];
  while (all.at(-1).excerpt?.end.at > 0) all.push(next());
  return all.map((material) => material.text);
}

const finish = (material) => learn({}, typed(material, material.text));

describe("a long text", () => {
  test("comes in whole sentences, with nothing lost", async () => {
    const all = await passages(book);
    expect(all.length).toBeGreaterThan(8);
    expect(all.join(" ")).toBe(sentences.join(" "));
    for (const passage of all) expect(passage).toMatch(/^Mr\..*stair\.$/);
  });

  test("is cut in the same places whatever its blanks", async () => {
    const spaced = await passages(`\n\n${sentences.join("  \n\n\t")}\n\n`);
    expect(spaced.map((passage) => passage.replaceAll("\n", " "))).toEqual(await passages(book));
  });

  test("is cut even if it has no spaces or no stops", async () => {
    for (const text of ["日本語の文。".repeat(900), "😀".repeat(3000)]) {
      const all = await passages(text);
      expect(all.join("")).toBe(text);
      expect(Math.max(...all.map((passage) => passage.length))).toBeLessThan(1300);
    }
  });

  test("is cut at the ends of lines in code, and keeps its indents", async () => {
    const code = sentences.map((line) => `  ${line} x`).join("\n");
    expect((await passages(code, { code: true })).join("\n")).toBe(code);
  });

  test("goes on from its bookmark, also after the file is edited", async () => {
    const [, second] = await passages(book);
    const profile = finish((await opened(book))());
    expect((await opened(book))(profile)).toMatchObject({
      text: second,
      source: "book.txt, 7% done",
    });
    expect((await opened(`A new preface.\n${book}`))(profile).text).toBe(second);
  });

  test("against the clock goes on from the word that was reached", async () => {
    const material = (await opened(book, { time: 2 }))();
    const round = typed({ ...material, time: 2 }, [...movesFor("Mr. Poe to"), "2000 tick"]);
    expect((await opened(book))(learn({}, round)).text).toMatch(/^took step 0/);
  });

  test("opens where it is asked to, and after its end begins again", async () => {
    const next = await opened(book, { from: 95 });
    const last = next();
    expect(last.text).toMatch(/^Mr\. Poe took step 11\d .* 119 down the stair\.$/);
    expect(next(finish(last))).toMatchObject({
      source: "book.txt, 0% done",
      note: "You reached the end. It begins again.",
    });
  });
});

describe("a collection", () => {
  const quotes = [
    { text: "One line, and more.", source: "Ada" },
    { text: "Two.", source: "book.txt" },
  ];

  test.each([
    ["fortune", "%\nOne line,\nand more.\n\t\t-- Ada\n% \nTwo.\n%\n"],
    [
      "Monkeytype",
      '{"quotes": [{"text": "One line, and more.", "source": "Ada"}, {"text": "Two."}]}',
    ],
    ["tt", '[{"text": "One line,\\nand more.", "attribution": "Ada"}, {"text": "Two."}]'],
  ])("in %s's form gives each quote with its source", async (_, text) => {
    const next = await opened(text);
    expect([next(), next()]).toEqual(expect.arrayContaining(quotes));
  });

  test.each([
    ['{"quotes": [\n{"text": "a"}\n{', "book.txt, line 3: this is not valid JSON"],
    ['[{"text": "a"}, {"txt": "b"}]', 'quote 2 has no "text"'],
    ['{"name": "x", "words": ["a"]}', "Give it with --words"],
    ['{"name": "x"}', "holds no quotes"],
    ["[]", "nothing in it to type"],
    ["%\n%\n", "nothing in it to type"],
    ["\x1b[2J", "nothing in it to type"],
  ])("%j is refused with its cause", async (text, cause) => {
    await expect(opened(text).then((next) => next())).rejects.toThrow(cause);
  });

  test("whose entries have several lines is typed entry by entry as code", async () => {
    const file = '{"quotes": [{"text": "if a:\\n\\tgo()", "source": "me"}]}';
    for (const code of [false, true]) {
      expect((await opened(file, { code }))()).toEqual({
        text: "if a:\n    go()",
        source: "me",
        code: true,
      });
    }
    expect((await opened(file, { raw: true }))().text).toBe(file);
  });

  test("gives a fortune's underlined word once, and passes over its pictures", async () => {
    const next = await opened("%\nThe *____\b\b\b\bonly* one.\n%\n /\\_/\\\n( o.o )\n%\n");
    expect([next().text, next().text]).toEqual(["The *only* one.", "The *only* one."]);
  });

  test("is typed as it stands when it is code and holds no quotes", async () => {
    expect((await opened('{"a": 1}', { code: true }))().text).toBe('{"a": 1}');
  });
});

test("any text gives a round that a replay can hold, or an InputError", async () => {
  const bits = ["\n%\n", "\n-- ", '{"quotes":', '[{"text":"', '"}]', "\x1b[1m", ". ", "\u200b"];
  const piece = fc.oneof(fc.constantFrom(...bits, book), fc.string({ unit: "binary" }), fc.json());
  await fc.assert(
    fc.asyncProperty(fc.array(piece), fc.boolean(), async (pieces, code) => {
      try {
        const material = (await opened(pieces.join(""), { code }))();
        expect(material.text + material.source).not.toMatch(/[^\P{Cc}\n]/u);
        expect(() => checkOptions(material)).not.toThrow();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
  );
});

test("a deck gives every item once a pass, and none twice running", () => {
  const [deck, random] = [new Deck([1, 2, 3]), seededRandom("deck")];
  const drawn = Array.from({ length: 60 }, () => deck.draw(random));
  expect(drawn.filter((item, index) => item === drawn[index - 1])).toEqual([]);
  for (let start = 0; start < 60; start += 3) {
    expect(drawn.slice(start, start + 3).sort()).toEqual([1, 2, 3]);
  }
});
