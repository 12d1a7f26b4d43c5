// Marks hand-ins by playing every try again.

import { InputError } from "../../engine/input-error.ts";
import { groupedBy } from "../../engine/lists.ts";
import { quoted } from "../../text/phrases.ts";
import type { Mark } from "../answers.ts";
import { type GradeBook, gradeBookOf } from "../grade-book.ts";
import { failedJudgement, type Judgement } from "../judgement.ts";
import { type Collected, type Pupil, pupilsAmong } from "./collecting.ts";
import type { GameTask, Round } from "./game-task.ts";
import type { HandedWork, HandIn } from "./hand-in.ts";
import { scoreOfMachine, scoreOfRounds } from "./scores.ts";
import type { SetTask, SetTasks } from "./set-tasks.ts";
import { sharedWork } from "./shared-work.ts";

export interface Marked {
  readonly book: GradeBook;
  /** The hand-in that a mark is for. */
  readonly handIns: ReadonlyMap<Mark, HandIn>;
  /** What the teacher should know, though it changes no mark. */
  readonly notices: readonly string[];
}

export interface Watching {
  /** Sees the tries at each task, which are not kept. */
  replayed?(task: GameTask, rounds: readonly Round[], pupil: Pupil): void;
  /** Awaited before each pupil, so that a page can stay alive. */
  progress?(done: number, of: number): void | Promise<void>;
}

const edited: Judgement = {
  passed: 0,
  problem: "Its work on this task was edited after coinop wrote it.",
  doubt: "unreadable",
};

/** Throws an InputError if a machine lacks its key, as in what pupils get. */
export function checkMarkable({ tasks }: SetTasks): void {
  const at = tasks.findIndex((task) => task.kind === "machine" && !task.key);
  if (at < 0) return;
  throw new InputError(`Task ${at + 1} has no key, since this is the pupils' copy. Use your plan.`);
}

async function judged(
  task: SetTask,
  work: HandedWork | undefined,
  see: (task: GameTask, rounds: readonly Round[]) => void,
): Promise<Judgement> {
  if (!work || work.isEdited) return { ...edited, tries: work?.tries.length ?? 0 };
  if (task.kind === "machine") return scoreOfMachine(task, work.machine);
  try {
    const rounds = await task.replay(work.tries);
    see(task, rounds);
    return scoreOfRounds(task, rounds);
  } catch (error) {
    return { ...failedJudgement(error, "", true), tries: work.tries.length };
  }
}

function whyForeign({ title }: HandIn, { assignment }: SetTasks): string {
  return title === assignment.title
    ? `It is for other tasks, though they are also called ${quoted(title)}.`
    : `It is a hand-in for ${quoted(title)}.`;
}

/** A file that a later one replaces is not marked. */
function latestOf(files: readonly Collected[]): Collected[] {
  const copies = groupedBy(files, ({ handIn }) => handIn?.copy);
  const order = ({ work, handIn }: Collected) => work.order ?? handIn?.at ?? 0;
  return [...copies.values()].map((own) => own.reduce((a, b) => (order(b) > order(a) ? b : a)));
}

export async function markHandIns(
  set: SetTasks,
  files: readonly Collected[],
  watching: Watching = {},
): Promise<Marked> {
  checkMarkable(set);
  const pupils = pupilsAmong(files, set.id);
  const marks: Mark[] = [];
  const handIns = new Map<Mark, HandIn>();
  for (const [done, pupil] of pupils.entries()) {
    await watching.progress?.(done, pupils.length);
    const { student } = pupil;
    const see = (task: GameTask, rounds: readonly Round[]) =>
      watching.replayed?.(task, rounds, pupil);
    const meant = pupil.files.filter(({ handIn }) => handIn?.assignment === set.id);
    for (const { work, handIn } of latestOf(meant)) {
      for (const [question, task] of set.tasks.entries()) {
        const mark = {
          student,
          work,
          question,
          ...(await judged(task, handIn?.tasks[question], see)),
        };
        marks.push(mark);
        if (handIn) handIns.set(mark, handIn);
      }
    }
    for (const { work, handIn, fault } of pupil.files.filter((file) => !meant.includes(file))) {
      const problem = handIn ? whyForeign(handIn, set) : fault;
      const doubt = meant.length > 0 ? "unreadable" : "unseen";
      marks.push({ student, work, question: undefined, passed: 0, tries: 0, problem, doubt });
    }
  }
  const questions = set.tasks.map(({ points }, at) => ({ name: String(at + 1), of: points }));
  const students = pupils.map(({ student }) => student);
  const book = gradeBookOf(students, questions, marks);
  return { book, handIns, notices: sharedWork(pupils, set) };
}
