import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { isResult } from "./is-result.ts";
import { resultSchema } from "./result-schema.ts";

const result = {
  format: 1,
  id: "a1",
  game: "hangman",
  at: 1_766_801_234_567,
  mode: "6 tries",
  outcome: "won",
  helped: true,
  unranked: "paused",
  daily: "2026-03-09",
  figures: { misses: 2 },
  details: { word: "queue" },
};

test("it agrees with the schema, whichever member is changed", () => {
  const scalars = [undefined, null, "", "lost", "x".repeat(256), -1, 0, 1.5, 3e14, false, Infinity];
  const records = scalars.flatMap((value) => [{ good: value }, { "Bad name": value }]);
  const values = fc.oneof(fc.constantFrom(...scalars, ...records, {}), fc.jsonValue());
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(resultSchema.entries)), values, (name, value) => {
      const changed = { ...result, [name]: value };
      expect(isResult(changed)).toBe(v.is(resultSchema, changed));
    }),
    { numRuns: 3000 },
  );
});
