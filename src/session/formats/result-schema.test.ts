import * as v from "valibot";
import { expect, test } from "vitest";
import { isResult, resultSchema } from "./result-schema.ts";

const sound = { format: 1, id: "a", game: "typing", at: 5, mode: "", figures: { wpm: 60 } };
const values = [
  ...[undefined, null, true, 0, 1, 2, -1, 0.5, 253_402_300_799_999, 253_402_300_800_000, Infinity],
  ...["", "a", "won", "lost", "drawn", "a".repeat(255), "a".repeat(256), [], [1], {}],
  ...[{ a: 1 }, { a: "b" }, { a: Infinity }, { a: null }, { A: 1 }, { "a b": "c" }],
];

test.each(Object.keys(resultSchema.entries))(
  "the quick check and the schema agree on %s",
  (name) => {
    const records = values.map((value) => ({ ...sound, [name]: value }));
    const answers = records.map(isResult);
    expect(answers).toEqual(records.map((record) => v.is(resultSchema, record)));
    expect(new Set(answers)).toEqual(new Set([true, false]));
  },
);

test("what is not an object is no result", () => {
  expect([null, "a", 1, []].filter(isResult)).toEqual([]);
});
