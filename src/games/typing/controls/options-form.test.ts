import { expect, test } from "vitest";
import { overlayFlags, withFallbacks } from "../../../contract/flags.ts";
import { fillForm } from "../../../contract/form.ts";
import { flags } from "../manifest.ts";
import { planFor } from "../mode.ts";
import { stepFlags } from "./modes.ts";
import { changedFlags, optionsForm } from "./options-form.ts";

const valuesOf = (given) => withFallbacks(flags, given);

const steps = {
  left: ["modes", -1],
  right: ["modes", 1],
  up: ["lengths", 1],
  down: ["lengths", -1],
};

function afterArrows(given, ...keys) {
  const press = (chosen, key) =>
    overlayFlags(flags, chosen, stepFlags(valuesOf(chosen), ...steps[key]) ?? {});
  return valuesOf(keys.reduce(press, given));
}

function changes(given, answers) {
  const values = valuesOf(given);
  return changedFlags(values, fillForm(optionsForm(values), answers).answers);
}

test.each([
  [{}, ["right", "up"], { kind: "time", time: 60 }],
  [{ time: 45 }, ["down"], { kind: "time", time: 30 }],
  [{ time: 45 }, ["left"], { kind: "passage" }],
  [{ count: 7, language: "es" }, ["left", "left"], { kind: "passage" }],
  [{ drill: true, time: 30 }, ["up"], { kind: "drill", time: 60 }],
  [{ words: "mine.txt", time: 30 }, ["left"], { kind: "drill", count: 25 }],
  [{ file: "book.txt" }, ["right"], { kind: "own" }],
])("from %j the arrows %j give %j", (given, keys, plan) => {
  expect(planFor(afterArrows(given, ...keys))).toMatchObject(plan);
});

test("going round the modes keeps the language", () => {
  const values = afterArrows({ time: 30, language: "fr" }, "left", "right");
  expect(values).toMatchObject({ mode: "time 30", language: "fr" });
});

test("the form gives only what was changed", () => {
  expect(changes({ file: "book.txt", lazy: true }, {})).toEqual({});
  expect(changes({ time: 30, lazy: true }, { layout: "over", pace: "best" })).toEqual({
    layout: "over",
    pace: "best",
  });
  expect(changes({ file: "book.txt" }, { mode: "time", time: "45", numbers: "on" })).toEqual({
    mode: "time 45",
    numbers: true,
  });
});

test("the form names a length or a pace that will not do", () => {
  const { fields } = fillForm(optionsForm(valuesOf({ time: 30 })), {});
  const check = (key, answer) => fields.find((field) => field.key === key).check(answer, {});
  expect(check("time", "0")).toContain("Seconds takes a whole number from 1");
  expect(check("pace", "quick")).toContain('not "quick"');
  expect(check("pace", "72")).toBeUndefined();
});
