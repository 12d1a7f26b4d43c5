// The judging of one machine, against a key or against tests.
import { InputError } from "../engine/input-error.ts";
import { comparerWith } from "../machines/analysis/compare.ts";
import { acceptor } from "../machines/analysis/simulation.ts";
import { readMachine } from "../machines/formats/read-machine.ts";
import { stemOf } from "../machines/names.ts";
import { visible } from "../machines/strings.ts";
import { isBare, type Missing, type Table } from "../machines/table.ts";
import { decodeText, notBlank } from "../session/files/decode.ts";
import { type Form, isExpression, whyNotOfForm } from "./forms.ts";
import type { HandedFile } from "./handed-files.ts";
import { failedJudgement, type Judgement, type Question } from "./judgement.ts";
import { questionKey } from "./students/part-names.ts";
import type { TestCase } from "./tests-file.ts";

export interface MachineQuestion extends Question {
  readonly key?: Table;
  /** What a missing transition means in an answer that does not say. */
  readonly missing: Missing;
  /** Throws an InputError if the answer cannot be judged. */
  judge(answer: Table): Judgement;
}

export interface MarkingRules {
  readonly must?: Form | undefined;
  /** What a missing transition means, whatever the key and the answers say. */
  readonly missing?: Missing | undefined;
  readonly encoding?: string | undefined;
}

export function testsQuestion(name: string, cases: readonly TestCase[]): MachineQuestion {
  const shortestFirst = cases.toSorted((one, other) => one.string.length - other.string.length);
  return {
    name,
    of: cases.length,
    missing: "reject",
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

export function keyQuestion(name: string, key: Table): MachineQuestion {
  const differenceOf = comparerWith(key);
  return {
    name,
    of: 1,
    key,
    missing: key.missing,
    judge(answer) {
      const difference = differenceOf(answer);
      if (!difference) return { passed: 1 };
      const { counterexample, behaviours, kind } = difference;
      const [given, wanted] = behaviours;
      const string = visible(counterexample);
      const when = counterexample === "" ? "at the start" : `after ${string}`;
      const explanation =
        kind === "verdict"
          ? `should ${wanted === "accepts" ? "accept" : "reject"} ${string}`
          : `${when} it ${given}, but the key ${wanted}`;
      if (!isBare(key) || isBare(answer))
        return { passed: 0, mistake: { counterexample, explanation } };
      // The slip may be the key's, or a harmless double circle on a turnstile.
      const why = `${explanation}, since the key has no final state or output`;
      return { passed: 0, mistake: { counterexample, explanation: why }, doubt: "unseen" };
    },
  };
}

export const unreadQuestion: Judgement = {
  passed: 0,
  problem: "Its question's own file cannot be read.",
  doubt: "unseen",
};

/**
 * A question for each file. One that cannot be read gets a notice and stays without points, so
 * that its answers are not taken for another's.
 */
export function questionsIn(
  paths: readonly string[],
  read: (path: string) => MachineQuestion,
): { questions: MachineQuestion[]; notices: string[] } {
  const questions = new Map<string, MachineQuestion>();
  const notices: string[] = [];
  for (const path of paths) {
    const name = stemOf(path);
    const key = questionKey(name);
    if (questions.has(key)) throw new InputError(`${path} has the name of another question.`);
    try {
      questions.set(key, read(path));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notices.push(error.message);
      questions.set(key, { name, of: 0, missing: "reject", judge: () => unreadQuestion });
    }
  }
  return { questions: [...questions.values()], notices };
}

export function textOfFile(file: HandedFile, encoding?: string): string {
  return decodeText(file.bytes(), file.path, encoding);
}

/** A student's machine as it is judged. Throws an InputError if the text holds none. */
export function answerMachine(
  text: string,
  path: string,
  question: MachineQuestion,
  { missing }: MarkingRules,
): Table {
  return { ...readMachine(text, path, { missing, assumed: question.missing }), name: path };
}

/** `read` gives the answer's text. Whatever is wrong with it becomes the judgement's `problem`. */
export function judgeMachine(
  read: () => string,
  path: string,
  question: MachineQuestion,
  rules: MarkingRules,
): Judgement {
  const { must } = rules;
  let text: string | undefined;
  try {
    text = read();
    const answer = answerMachine(notBlank(text, path), path, question, rules);
    if (must && isExpression(text))
      return { passed: 0, problem: "It is an expression, not a DFA." };
    const problem = must && whyNotOfForm(answer, must, question.key?.events ?? []);
    return problem ? { passed: 0, problem } : question.judge(answer);
  } catch (error) {
    return failedJudgement(error, path, text !== undefined);
  }
}
