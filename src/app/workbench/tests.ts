// The strings on which a machine is judged again at each edit.
import { readTests } from "../../classroom/tests-file.ts";
import { InputError } from "../../engine/input-error.ts";
import { Simulation } from "../../machines/analysis/simulation.ts";
import { isEpsilon, isOneCharacter, spellsEpsilon, tidyName } from "../../machines/names.ts";
import { stringReader } from "../../machines/strings.ts";
import { emptyString, hasFinalState, outputKind, type Table } from "../../machines/table.ts";
import type { Work } from "../../machines/work.ts";
import { grouped } from "../../text/phrases.ts";
import { attempt } from "./outcome.ts";

export interface Test {
  readonly string: string;
  /** What the student expects, if they have said. */
  readonly accepted?: boolean | undefined;
}

export interface Judgement {
  /** `accepted`, `rejected`, the outputs, or the state at the end. */
  readonly result: string;
  /** Undefined if nothing was expected. */
  readonly passed: boolean | undefined;
}

export const mostTests = 200;
export const longestTest = 1000;

/** Lines with their verdicts, as in a teacher's file, or else strings between commas and line ends. */
function typedTests(
  text: string,
  accepted: boolean | undefined,
  alphabet: readonly string[],
): Test[] {
  const hasVerdicts = /[\s,;|](accept|reject|true\b|false\b|yes\b|no\b)/i.test(text);
  if (hasVerdicts && text.trim().includes("\n")) return readTests(text, "The list");
  const pieces = text.split(alphabet.includes(",") ? /[\r\n]+/ : /[\r\n,]+/).map(tidyName);
  const strings = pieces.filter(Boolean);
  const isEmpty = (string: string) =>
    isEpsilon(string) || (spellsEpsilon(string) && !alphabet.includes("e"));
  return (strings.length > 0 ? strings : [""]).map((string) => ({
    string: isEmpty(string) ? "" : string,
    accepted,
  }));
}

/** A string that is there already gets the new expectation. */
export function withTests(tests: readonly Test[], added: readonly Test[]): Test[] {
  const all = new Map([...tests, ...added].map((test) => [test.string, test]));
  if (all.size > mostTests)
    throw new InputError(`A machine keeps at most ${mostTests} test strings.`);
  if (added.some(({ string }) => string.length > longestTest)) {
    throw new InputError(`A test string has at most ${grouped(longestTest)} characters.`);
  }
  return [...all.values()];
}

export function withTypedTests(
  tests: readonly Test[],
  text: string,
  accepted: boolean | undefined,
  alphabet: readonly string[],
) {
  return attempt(() => withTests(tests, typedTests(text, accepted, alphabet)));
}

export function* judging(table: Table, tests: readonly Test[]): Work<Judgement[]> {
  const simulation = new Simulation(table);
  const symbolsOf = stringReader(table.events);
  const [accepts, gives] = [hasFinalState(table), outputKind(table) !== undefined];
  const judgements: Judgement[] = [];
  for (const test of tests) {
    let live = simulation.start;
    const outputs = [simulation.stateOutput(live)];
    for (const { event } of symbolsOf(test.string)) {
      const before = live;
      live = event === undefined ? [] : simulation.next(before, event);
      if (event !== undefined) outputs.push(simulation.output(before, event, live));
      yield;
    }
    const given = outputs.filter(Boolean);
    const accepted = simulation.accepts(live);
    const parts = [
      (accepts || test.accepted !== undefined) && (accepted ? "accepted" : "rejected"),
      gives && `outputs ${given.join(given.every(isOneCharacter) ? "" : " ") || emptyString}`,
      gives && live.length === 0 && "stops early",
    ];
    judgements.push({
      result: parts.filter(Boolean).join(", ") || `ends in ${simulation.label(live)}`,
      passed: test.accepted === undefined ? undefined : test.accepted === accepted,
    });
  }
  return judgements;
}
