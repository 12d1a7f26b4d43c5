import type { Mark } from "../../classroom/answers.ts";
import { noteOf, type Row } from "../../classroom/grade-book.ts";
import { answerMachine, type MachineQuestion, textOfFile } from "../../classroom/questions.ts";
import type { Table } from "../../machines/table.ts";
import { capitalised } from "../../text/phrases.ts";

/** One file of a student's, as the teacher looks at it. */
export interface ShownAnswer {
  readonly mark: Mark;
  readonly tone: "good" | "error" | "warning";
  readonly verdict: string;
  /** The student's machine as it was judged, and the key if there is one. */
  readonly machine: Table | undefined;
  readonly key: Table | undefined;
  /** Whether another answer to its question earns other marks, so that the teacher must choose. */
  readonly contested: boolean;
}

function machineOf(
  { work, doubt, mistake }: Mark,
  question: MachineQuestion | undefined,
): Table | undefined {
  if (!question || (doubt && !mistake)) return undefined;
  return answerMachine(textOfFile(work.file), work.ownName, question, {});
}

export function shownAnswers(
  { cells, marks }: Row,
  number: number | undefined,
  questions: readonly MachineQuestion[],
): ShownAnswer[] {
  const [cell, question] = [cells[number ?? -1], questions[number ?? -1]];
  const others = marks.filter((mark) => !cells.some((one) => one.marks.includes(mark)));
  return (cell?.marks ?? others).map((mark) => {
    const note = noteOf(mark);
    const score =
      (question?.of ?? 0) > 1 && !mark.doubt ? `${mark.passed} of ${question?.of}. ` : "";
    const fault = mark.doubt ? "warning" : "error";
    return {
      mark,
      tone: note === undefined ? "good" : fault,
      verdict: score + (mark.mistake ? `${capitalised(note ?? "")}.` : (note ?? "Right.")),
      machine: machineOf(mark, question),
      key: question?.key,
      contested: cell?.undecided ?? false,
    };
  });
}
