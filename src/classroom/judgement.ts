import { InputError } from "../engine/input-error.ts";
import { causeIn } from "./handed-files.ts";

/** What one answer to one question earned. */
export interface Judgement {
  readonly passed: number;
  /** A shortest input that the answer gets wrong, and how, in words. */
  readonly mistake?: { readonly counterexample: string; readonly explanation: string };
  /** Why it got no points without being tried. */
  readonly problem?: string | undefined;
  /** For homework: why it is short of full marks, its number of tries, and the best one's figures. */
  readonly note?: string | undefined;
  readonly tries?: number;
  readonly figures?: Readonly<Record<string, number>>;
  /**
   * Why the teacher should look at it. `unreadable`: it was opened, and is no answer as it stands.
   * `unseen`: it may well be right, but coinop could not tell.
   */
  readonly doubt?: "unreadable" | "unseen";
}

/** A column of the grade book. */
export interface Question {
  readonly name: string;
  /** The most that an answer can pass. It is 0 if the question's own file cannot be read. */
  readonly of: number;
}

/**
 * Whatever is wrong with a file costs only its own mark. Other errors are thrown again. `wasRead`
 * says that its contents could be had, so that the fault is in them.
 */
export function failedJudgement(error: unknown, path: string, wasRead: boolean): Judgement {
  // Not even a file that exhausts the stack may cost the class its marks.
  if (error instanceof RangeError)
    return { passed: 0, problem: "It is too large.", doubt: "unseen" };
  if (!(error instanceof InputError)) throw error;
  const problem = causeIn(error.message, path);
  const isUnseen = !wasRead || problem.includes("the limit of");
  return { passed: 0, problem, doubt: isUnseen ? "unseen" : "unreadable" };
}
