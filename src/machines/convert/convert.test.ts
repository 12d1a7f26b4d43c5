import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  automata,
  expression,
  machineOf,
  machines,
  nthFromEnd,
} from "../../../test/support/machines.ts";
import { inRefa, isSame, refaExpression, smallest } from "../../../test/support/refa.ts";
import { differenceOf } from "../analysis/compare.ts";
import { isOneCharacter } from "../names.ts";
import { hasGaps, isDeterministic } from "../table.ts";
import { expressionWorking } from "./from-expression.ts";
import { minimalWorking } from "./minimal.ts";
import { determinise, subsetWorking } from "./subsets.ts";
import { eliminationWorking, expressionOf } from "./to-expression.ts";
import { finish, sketchAt } from "./working.ts";

const languageOf = (table) => smallest(inRefa(table));
const texts = (work) => finish(work).steps.map(({ text }) => text);
const lastSketch = ({ board, steps }) => sketchAt(board, steps, steps.length - 1);

function forAll(arbitrary, check) {
  fc.assert(fc.property(arbitrary, check), { numRuns: 150 });
}

describe("each conversion keeps the language, as refa finds it", () => {
  test("from an expression", () => {
    forAll(expression, (text) => {
      const working = finish(expressionWorking(text));
      expect(isSame(languageOf(working.result), refaExpression(text))).toBe(true);
      expect(lastSketch(working).states).toHaveLength(working.result.rows.length);
    });
  });

  test("the subset construction, which is also complete", () => {
    forAll(automata, (table) => {
      const { result } = finish(subsetWorking(table));
      expect(result).toEqual(determinise(table));
      expect([isDeterministic(result), hasGaps(result)]).toEqual([true, false]);
      expect(isSame(languageOf(result), languageOf(table))).toBe(true);
    });
  });

  test("minimising, whose last groups are the states", () => {
    forAll(automata, (table) => {
      const { result, steps } = finish(minimalWorking(table));
      const { groups, text } = steps.at(-1);
      expect(isSame(languageOf(result), languageOf(table))).toBe(true);
      const dead = text.split("is dead").length - 1;
      expect(groups.length - dead).toBe([...languageOf(table).nodes()].length);
    });
  });

  test("to an expression", () => {
    forAll(automata, (table) => {
      const working = finish(eliminationWorking(table));
      expect(working.expression).toBe(expressionOf(table));
      expect(isSame(refaExpression(working.expression), languageOf(table))).toBe(true);
      expect(lastSketch(working).states).toHaveLength(2);
    });
  });
});

test("a machine with outputs is split into as many groups as it needs", () => {
  forAll(machines({ kinds: ["mealy", "moore"] }), (table) => {
    const { result, steps } = finish(minimalWorking(table));
    const { groups = result.rows, text } = steps.at(-1);
    expect(groups.length - (text.split("is dead").length - 1)).toBe(result.rows.length);
  });
});

test("an expression reads back whatever its symbols are", () => {
  const symbol = fc.constantFrom(..."a+*()|\\!ε∅[]{}^#Σ·∘²,1d?.␣日😀").filter(isOneCharacter);
  const events = fc.uniqueArray(symbol, { minLength: 3, maxLength: 3 });
  forAll(fc.tuple(automata, events), ([plain, symbols]) => {
    const table = { ...plain, events: symbols.slice(0, plain.events.length) };
    expect(differenceOf(table, machineOf(`regex:${expressionOf(table)}`))).toBeUndefined();
  });
});

describe("the working", () => {
  const nfa = machineOf("δ|a|b|ε", "→p|p|q|-", "q|-|-|r", "*r|r|-|-");

  test("of an expression goes from the symbols up", () => {
    expect(texts(expressionWorking("ab*"))).toEqual([
      "For a, one arrow from q0 to q1 reads a.",
      "For b, one arrow from q3 to q4 reads b.",
      "For b*, a new start q2 and a new end q5 go round the part, and ε from q4 back to q3 repeats it. Another ε, from q2 to q5, skips it.",
      "For ab*, ε leads from each part to the next: q1 to q2.",
      "The start is q0, and the one final state is q5.",
    ]);
  });

  test("of the subset construction names each new set", () => {
    expect(texts(subsetWorking(nfa)).slice(0, 5)).toEqual([
      "Start with {p}.",
      "On a, {p} leads to {p}.",
      "On b, {p} leads to {q}, and by ε to {q,r}, which is new.",
      "On a, {q,r} leads to {r}, which is new.",
      "On b, {q,r} leads to ∅, which is new.",
    ]);
  });

  test("of minimising names each split and its symbol", () => {
    const dfa = machineOf("δ|a|b", "→A|B|C", "B|D|-", "C|D|-", "*D|-|-", "E|A|A");
    expect(texts(minimalWorking(dfa))).toEqual([
      "Leave out E, which cannot be reached. Let every missing transition lead to a dead state, ∅. Group the states by whether they are final: {A, B, C, ∅} and {D}.",
      "On a, {A, B, C, ∅} splits: {A, ∅} stays in the group and {B, C} leads into {D}.",
      "On a, {A, ∅} splits: {A} leads into {B, C} and {∅} stays in the group.",
      "No symbol splits any group now, so each is one state: {∅} is dead, and is left out; {B, C} becomes B. The smallest machine has 3 states.",
    ]);
  });

  test("of state elimination ends with the expression", () => {
    expect(texts(eliminationWorking(nfa)).slice(1)).toEqual([
      "Remove p. Now start to q reads a*b.",
      "Remove q. Now start to r reads a*b.",
      "Remove r. Now start to end reads a*ba*.",
      "Only the two new states are left, so the expression is a*ba*",
    ]);
  });
});

test("a conversion that explodes pauses as it goes, and is stopped by name", () => {
  const huge = machineOf(nthFromEnd(30));
  const work = subsetWorking(huge);
  for (let slice = 0; slice < 100; slice++) expect(work.next().done).toBe(false);
  expect(() => finish(work)).toThrow("limit of 500 sets");
  expect(() => finish(minimalWorking(huge))).toThrow("limit of 500 sets");
  expect(() => finish(expressionWorking("a".repeat(300)))).toThrow("limit of 500 states");
  const tangled = determinise(machineOf(nthFromEnd(7)));
  expect(() => finish(eliminationWorking(tangled))).toThrow("limit of 2,000 characters");
});

test("what no expression can say is refused", () => {
  expect(() => expressionOf(machineOf("State,go", "a*,a"))).toThrow('the event "go" is longer');
  expect(() => expressionOf(machineOf("State,a", "p,p / x"))).toThrow("it has outputs");
});
