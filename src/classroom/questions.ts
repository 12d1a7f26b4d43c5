import { InputError } from "../engine/input-error.ts";
import { comparerWith } from "../machines/analysis/compare.ts";
import { acceptor } from "../machines/analysis/simulation.ts";
import { nameKey, stemOf } from "../machines/names.ts";
import { visible } from "../machines/strings.ts";
import type { Table } from "../machines/table.ts";
import type { TestCase } from "./tests-file.ts";

export interface Score {
  readonly passed: number;
  /** A shortest string that the answer gets wrong, and how, in words. */
  readonly mistake?: { readonly counterexample: string; readonly explanation: string };
}

export interface Question {
  readonly name: string;
  /** The most that an answer can pass. */
  readonly of: number;
  /** Throws an InputError if the answer cannot be judged. */
  judge(answer: Table): Score;
}

export function testsQuestion(name: string, cases: readonly TestCase[]): Question {
  const shortestFirst = cases.toSorted((one, other) => one.string.length - other.string.length);
  return {
    name,
    of: cases.length,
    judge(answer) {
      const accepts = acceptor(answer);
      const failed = shortestFirst.filter(({ string, accepted }) => accepts(string) !== accepted);
      const [first] = failed;
      if (!first) return { passed: cases.length };
      const explanation = `should ${first.accepted ? "accept" : "reject"} ${visible(first.string)}`;
      const mistake = { counterexample: first.string, explanation };
      return { passed: cases.length - failed.length, mistake };
    },
  };
}

export function keyQuestion(name: string, key: Table): Question {
  const differenceOf = comparerWith(key);
  return {
    name,
    of: 1,
    judge(answer) {
      const difference = differenceOf(answer);
      if (!difference) return { passed: 1 };
      const { counterexample, behaviours } = difference;
      const [given, wanted] = behaviours;
      const string = visible(counterexample);
      const explanation = wanted.startsWith("outputs")
        ? `after ${string} it ${given}, but the key ${wanted}`
        : `should ${wanted === "accepts" ? "accept" : "reject"} ${string}`;
      return { passed: 0, mistake: { counterexample, explanation } };
    },
  };
}

/** Keeps its answers from being taken for those of another question. */
export function unreadableQuestion(name: string): Question {
  return {
    name,
    of: 0,
    judge() {
      throw new InputError("Its question's own file cannot be read.");
    },
  };
}

/** A name without case or punctuation. */
export function questionKey(name: string): string {
  return nameKey(name).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Gives the question whose name ends a file's own. Of several, that is the longest. */
export function questionFinder(
  questions: readonly Question[],
): (path: string) => Question | undefined {
  const keyed = questions
    .map((question) => ({ question, key: questionKey(question.name) }))
    .sort((one, other) => other.key.length - one.key.length);
  return (path) => {
    const own = questionKey(stemOf(path));
    return keyed.find(({ key }) => key !== "" && own.endsWith(key))?.question;
  };
}

/** What an answer's name has before its question's: `Lee` in `Lee_Q01_a.jff`. */
export function beforeQuestion(path: string, question: Question): string {
  const stem = stemOf(path);
  const key = questionKey(question.name);
  let end = 0;
  while (end < stem.length && questionKey(stem.slice(end)) !== key) end += 1;
  return stem.slice(0, end);
}
