import { InputError } from "../engine/input-error.ts";
import type { Table } from "../machines/table.ts";
import type { Question, Score } from "./questions.ts";

export interface Answer {
  readonly file: string;
  readonly student: string;
  readonly question: Question | undefined;
}

export interface Mark extends Answer, Score {
  /** Why the file could not be marked. */
  readonly problem?: string;
}

/** Whatever is wrong with a file is its own problem. `read` throws an InputError for that. */
export function markAnswer(answer: Answer, read: (file: string) => Table): Mark {
  const { file, question } = answer;
  if (!question) return { ...answer, passed: 0, problem: "Its name ends with no question's name." };
  try {
    return { ...answer, ...question.judge({ ...read(file), name: file }) };
  } catch (error) {
    // Not even a file that exhausts the stack may cost the class its marks.
    if (error instanceof RangeError) return { ...answer, passed: 0, problem: "It is too large." };
    if (!(error instanceof InputError)) throw error;
    // The mark names the file already.
    const cause = error.message.startsWith(file)
      ? error.message.slice(file.length).replace(/^[:,] |^(?= )/, (mark) => (mark ? "" : "It"))
      : error.message;
    return { ...answer, passed: 0, problem: cause.charAt(0).toUpperCase() + cause.slice(1) };
  }
}

/** A mark as `--json` prints it. */
export function markJson({ file, student, question, passed, mistake, problem }: Mark): object {
  return {
    file,
    student,
    question: question?.name ?? null,
    passed,
    of: question?.of ?? 0,
    counterexample: mistake?.counterexample ?? null,
    problem: problem ?? null,
  };
}
