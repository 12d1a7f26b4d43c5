// Which of a student's files are to be judged, and what is said of the others.
import { InputError } from "../engine/input-error.ts";
import { extensionOf } from "../text/paths.ts";
import { causeIn, type HandedFile, withZipsOpened } from "./handed-files.ts";
import type { Judgement } from "./judgement.ts";
import { questionKey } from "./students/part-names.ts";
import { type Asked, type Roll, rollOf } from "./students/students.ts";
import { questionsOf, type Student, type Work } from "./students/work.ts";

export interface Answer {
  readonly student: Student;
  readonly work: Work;
  /** The number of the question that it answers. */
  readonly question: number;
}

/** A line of the results: a file, or one of the answers that a file holds. */
export interface Mark extends Judgement {
  readonly student: Student;
  readonly work: Work;
  readonly question: number | undefined;
}

export interface Handed extends Roll {
  /** What is still to be judged. */
  readonly answers: readonly Answer[];
  /** The files that cannot be judged, and that the teacher should know of. */
  readonly unmarked: readonly Mark[];
}

/** Against the key `q1` alone, a student's `q2` is no second answer beside their `q1`. */
function isForAnother(work: Work, { works }: Student, { questions, byName }: Asked): boolean {
  if (byName || work.named || !works.some(({ named, markable }) => named && markable)) return false;
  const [, letters] = /^([^#]+#)\d/.exec(questionKey(questions[0]?.name ?? "")) ?? [];
  return letters !== undefined && questionKey(work.name.stem).includes(letters);
}

function whyUnmarked({ file, markable, ownName }: Work): string {
  if (file.fault !== undefined) return causeIn(file.fault, file.path);
  if (markable) return "Its name ends with no question's name.";
  const ending = extensionOf(ownName);
  return `A file ${ending ? `that ends in ${ending}` : "with no extension"} cannot be marked.`;
}

function sorted(student: Student, asked: Asked) {
  const answers = student.works.flatMap((work): Answer[] => {
    const { markable, question } = work;
    const isAnswer = markable && question !== undefined && !isForAnother(work, student, asked);
    return isAnswer ? [{ student, work, question }] : [];
  });
  const judged = new Set(answers.map(({ work }) => work));
  const answered = questionsOf([...judged]);
  // A photograph or a PDF gets a line only where it may be all that answers a question.
  const mayAnswer = ({ question }: Work) =>
    question === undefined ? answered.size < asked.questions.length : !answered.has(question);
  const unmarked = student.works
    .filter((work) => !judged.has(work) && (work.markable || work.file.fault || mayAnswer(work)))
    .map((work): Mark => {
      const question = !work.markable && mayAnswer(work) ? work.question : undefined;
      const doubt = mayAnswer(work) || work.file.fault ? "unseen" : "unreadable";
      return { student, work, question, passed: 0, problem: whyUnmarked(work), doubt };
    });
  return { answers, unmarked };
}

/** Refuses files among which nothing can be marked. `lack` begins that message. */
export function answersIn(files: readonly HandedFile[], asked: Asked, lack: string): Handed {
  const roll = rollOf(withZipsOpened(files), asked);
  const isHandedIn = ({ works, site }: Student) =>
    site !== undefined || works.some(({ markable, file }) => markable || file.fault || file.given);

  if (roll.students.length < 2 && !roll.students.some(isHandedIn)) {
    throw new InputError(`${lack} Its file would end in ${asked.endings.join(" ")}`);
  }
  const all = roll.students.map((student) => sorted(student, asked));
  return {
    ...roll,
    answers: all.flatMap(({ answers }) => answers),
    unmarked: all.flatMap(({ unmarked }) => unmarked),
  };
}
