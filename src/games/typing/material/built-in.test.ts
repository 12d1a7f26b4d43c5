import { expect, test } from "vitest";
import { files } from "../../../../test/support/games.ts";
import { seededRandom } from "../../../engine/random.ts";
import { builtInSource } from "./built-in.ts";

test.each([
  ["short", 1, 100],
  ["medium", 101, 300],
  ["long", 301, 2000],
])("%s passages and code have from %i to %i characters", async (length, least, most) => {
  for (const code of [false, true]) {
    const source = builtInSource(files, { code }, length);
    for (let index = 0; index < 10; index++) {
      const { text } = await source({ index, random: seededRandom(`${index}`) });
      expect(text.length).toBeGreaterThanOrEqual(least);
      expect(text.length).toBeLessThanOrEqual(most);
    }
  }
});
