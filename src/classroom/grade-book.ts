// A row for each student and a cell for each question. It knows nothing of what was judged, or how.
import { groupedBy, itemAt } from "../engine/lists.ts";
import { sum } from "../engine/numbers.ts";
import { extensionOf } from "../text/paths.ts";
import { listed } from "../text/phrases.ts";
import type { Mark } from "./answers.ts";
import { nameOf } from "./handed-files.ts";
import type { Question } from "./judgement.ts";
import { questionNumberIn } from "./students/part-names.ts";
import { isNumber, isPaperwork, keyOf } from "./students/words.ts";
import type { Student } from "./students/work.ts";

export interface Cell {
  /** Undefined if there is no answer, or if two answers' marks differ. */
  readonly points: number | undefined;
  /** The answers that count. */
  readonly marks: readonly Mark[];
  readonly undecided: boolean;
  readonly note: string | undefined;
}

export interface Row {
  readonly student: Student;
  readonly cells: readonly Cell[];
  /** All that is listed for the student, in the order of the files. */
  readonly marks: readonly Mark[];
  /** Undefined if a cell is undecided, or if none has points. */
  readonly total: number | undefined;
  readonly notes: readonly string[];
  readonly needsEye: boolean;
  /** Whether the total can go to a course site: no work is unseen, and it is surely one person's. */
  readonly settled: boolean;
}

export interface GradeBook {
  readonly questions: readonly Question[];
  readonly rows: readonly Row[];
}

export function noteOf({ problem, mistake, note }: Mark): string | undefined {
  return problem ?? mistake?.explanation ?? note;
}

/** The files' own names, or their paths where two have one name. */
function fileNames(marks: readonly Mark[]): string[] {
  const names = marks.map(({ work }) => nameOf(work.file));
  return new Set(names).size < names.length ? marks.map(({ work }) => work.file.path) : names;
}

/** What the versions of one file have in common. */
function documentOf({ work: { name, ownName } }: Mark): string {
  const words = isPaperwork(name.words) ? name.words : name.label.filter((word) => !isNumber(word));
  return keyOf(words) + extensionOf(ownName);
}

/** Splits a question's answers into those that count and those that a later one replaces. */
function contest(answers: readonly Mark[]) {
  // A page of notes beside the one answer is no second answer, but another version of its file is.
  const judged = new Set(answers.filter(({ doubt }) => !doubt).map(documentOf));
  const meant = answers.filter((mark) => mark.work.named || judged.has(documentOf(mark)));
  const rivals = meant.length > 0 ? meant : answers;
  const latest = rivals.reduce((most, { work }) => Math.max(most, work.order ?? 0), 0);
  // Against a single key, `q2` is no later version of `q1`.
  const numbers = new Set(
    rivals.flatMap(({ work }) => (work.named ? [] : questionNumberIn(work.name))),
  );
  const isReplaced = ({ work }: Mark) => numbers.size < 2 && (work.order ?? latest) < latest;
  return {
    counting: rivals.filter((mark) => !isReplaced(mark)),
    replaced: rivals.filter(isReplaced),
  };
}

function cellOf(marks: readonly Mark[]): Cell {
  const scores = new Set(marks.map(({ passed }) => passed));
  if (scores.size <= 1) {
    return {
      points: marks[0]?.passed,
      marks,
      undecided: false,
      note: marks.map(noteOf).find(Boolean),
    };
  }
  const scored = fileNames(marks).map((name, at) => `${name} earns ${itemAt(marks, at).passed}`);
  const note = `${listed(scored, "and")}. Keep only the one that counts`;
  return { points: undefined, marks, undecided: true, note };
}

function rowOf(student: Student, all: readonly Mark[], questions: readonly Question[]): Row {
  const byQuestion = groupedBy(all, ({ question }) => question);
  const contests = questions.map((_, question) => contest(byQuestion.get(question) ?? []));
  const cells = contests.map(({ counting }) => cellOf(counting));
  const counted = new Set(cells.flatMap(({ marks }) => marks));
  const replaced = new Set(contests.flatMap((one) => one.replaced));
  const places = new Map(student.works.map((work, place) => [work, place]));
  const placeOf = ({ work }: Mark) => places.get(work) ?? 0;
  const marks = all.filter((mark) => !replaced.has(mark)).sort((a, b) => placeOf(a) - placeOf(b));
  const points = cells.flatMap((cell) => cell.points ?? []);
  const isUndecided = cells.some(({ undecided }) => undecided);
  const total = isUndecided || points.length === 0 ? undefined : sum(points);
  const notes = [
    ...(student.doubt === undefined ? [] : [student.doubt]),
    ...cells.flatMap(({ note }, at) => (note ? `${itemAt(questions, at).name}: ${note}` : [])),
    ...marks
      .filter((mark) => !counted.has(mark))
      .map((mark) => `${mark.work.ownName}: ${noteOf(mark)}`),
  ];
  const settled =
    total !== undefined && !student.doubt && !marks.some(({ doubt }) => doubt === "unseen");
  const needsEye = !settled || marks.some(({ doubt }) => doubt !== undefined);
  return { student, cells, marks, total, notes, needsEye, settled };
}

export function gradeBookOf(
  students: readonly Student[],
  questions: readonly Question[],
  marks: readonly Mark[],
): GradeBook {
  const own = groupedBy(marks, ({ student }) => student);
  return {
    questions,
    rows: students.map((student) => rowOf(student, own.get(student) ?? [], questions)),
  };
}

/** With the site's id where two students have one name. */
export function rowNames({ rows }: GradeBook): string[] {
  const namesakes = groupedBy(rows, ({ student }) => student.name.toLowerCase());
  return rows.map(({ student: { name, id } }) =>
    id !== undefined && namesakes.get(name.toLowerCase())?.length !== 1 ? `${name} (${id})` : name,
  );
}
