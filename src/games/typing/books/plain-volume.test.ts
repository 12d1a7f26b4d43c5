import { expect, test } from "vitest";
import { prose } from "../../../../test/support/reading.ts";
import { openPlainText } from "./plain-volume.ts";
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
