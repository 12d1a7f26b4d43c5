import fc from "fast-check";
import { expect, test } from "vitest";
import { prose } from "../../../../test/support/reading.ts";
import { openPlainText } from "./plain-volume.ts";
import { readPlainText } from "./readers/plain-text.ts";
import { portionsFrom } from "./volume.ts";

test("a very long text gives the same text and chapters in portions as it does whole", () => {
  const paragraph = `${prose("_old_", 30).replace(/(.{64,}?) /g, "$1\n")}\n\n`;
  const text = Array.from(
    { length: 12 },
    (_, n) => `Chapter ${n + 1}\n\n${paragraph.repeat(130)}`,
  ).join("");
  const [whole, skimmed] = [true, false].map((isWhole) => openPlainText(text, "a", isWhole));
  const texts = [...portionsFrom(skimmed, 0)].map(({ book }) => book.text);
  expect(texts).toHaveLength(24);
  expect(texts.join("\n") === whole.portionAt(0).book.text).toBe(true);
  expect(
    skimmed.chapters.map(({ at }) => skimmed.portionAt(at).book.text.split("\n", 1)[0]),
  ).toEqual(whole.chapters.map(({ title }) => title));
});

test("paragraphs deep in a book, where prose is skimmed, are read as at its start", () => {
  const paragraph = fc.constantFrom(
    ...["CHAPTER II.", "Part One.", "XII.", "IV. The Return", "3.", "Erstes Kapitel.", "Epilogue:"],
    ...["A Title", "THE END", "THE END.", "Under\n-----", "* * *", ". . .", "[Illustration: A.]"],
    ...["I am _here_.", "“Yes,” she\nsaid.[1]", "One\n  two.", "One.\n \nTwo.", prose("long", 40)],
    ...["II THE RETURN.", "Chapter\nIV.", `${prose("wide", 40)}\nChapter 9\nIt began.`],
  );
  const gap = fc.constantFrom("\n\n", "\n\n", "\n\n\n\n", "\n\n  ");
  const property = fc.property(fc.array(fc.tuple(paragraph, gap), { maxLength: 12 }), (parts) => {
    const after = (count) =>
      readPlainText("Before.\n\n".repeat(count) + parts.flat().join(""), "a").blocks.slice(count);
    expect(after(320)).toEqual(after(1));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
