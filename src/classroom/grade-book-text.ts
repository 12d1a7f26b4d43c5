import Papa from "papaparse";
import { itemAt } from "../engine/lists.ts";
import { alignColumns } from "../text/layout.ts";
import { count, grouped } from "../text/phrases.ts";
import { printable } from "../text/printable.ts";
import type { Mark } from "./answers.ts";
import { type GradeBook, noteOf, rowNames } from "./grade-book.ts";

/** A row for each student and a column for each question, then the total and what was wrong. */
export function gradeBookCsv(book: GradeBook): string {
  const names = rowNames(book);
  const header = ["student", ...book.questions.map(({ name }) => name), "total", "notes"];
  const rows = book.rows.map(({ cells, total, notes }, at) => [
    printable(itemAt(names, at)),
    ...cells.map(({ points }) => points),
    total,
    printable(notes.join("; ")),
  ]);
  // A spreadsheet would run text that begins like a formula.
  const escapeFormulae = /^\s*[=+\-@]/;
  return `${Papa.unparse([header, ...rows], { newline: "\n", escapeFormulae })}\n`;
}

/** Without the mark, Excel misreads names with accents. */
export function csvForExcel(book: GradeBook): string {
  return `\ufeff${gradeBookCsv(book)}`;
}

function tallyOf({ rows }: GradeBook) {
  const marks = rows.flatMap((row) => row.marks);
  const unmarked = marks.filter(({ doubt }) => doubt !== undefined).length;
  const right = marks.filter((mark) => noteOf(mark) === undefined).length;
  return {
    files: new Set(marks.map(({ work }) => work)).size,
    students: rows.length,
    right,
    wrong: marks.length - unmarked - right,
    unmarked,
    needEye: rows.filter(({ needsEye }) => needsEye).length,
  };
}

/** `2 students need your eye`, or undefined if none does. */
export function eyePhrase(book: GradeBook): string | undefined {
  const { needEye } = tallyOf(book);
  return needEye > 0 ? `${count(needEye, "student needs", "students need")} your eye` : undefined;
}

const mostNamed = 10;

export function eyeSentence(book: GradeBook): string | undefined {
  const phrase = eyePhrase(book);
  const names = rowNames(book).filter((_, at) => itemAt(book.rows, at).needsEye);
  const more = names.length > mostNamed ? " and others" : "";
  return phrase && `${phrase}: ${names.slice(0, mostNamed).join(", ")}${more}.`;
}

/** What no single file's line says: that a row may not be one person's, or has two answers. */
export function rowWarnings(book: GradeBook): string[] {
  const names = rowNames(book);
  return book.rows.flatMap(({ student, cells }, at) => {
    const undecided = cells.flatMap(({ undecided, note }, question) =>
      undecided ? `${itemAt(book.questions, question).name}: ${note}.` : [],
    );
    return [...(student.doubt ? [student.doubt] : []), ...undecided].map(
      (warning) => `${names[at]}: ${warning}`,
    );
  });
}

function questionOf({ questions }: GradeBook, { question }: Mark) {
  return question === undefined ? undefined : questions[question];
}

/** A line for each file, and a few that sum them up. */
export function markLines(book: GradeBook): string[] {
  const names = rowNames(book);
  const rows = book.rows.flatMap(({ marks }, at) =>
    marks.map((mark) =>
      [
        itemAt(names, at),
        questionOf(book, mark)?.name ?? "-",
        mark.work.ownName + (mark.work.late ? " (late)" : ""),
        mark.doubt === undefined ? `${mark.passed} of ${questionOf(book, mark)?.of}` : "-",
        noteOf(mark) ?? "",
      ].map(printable),
    ),
  );
  const { files, students, right, wrong, unmarked } = tallyOf(book);
  const whose = `${count(files, "file")} of ${count(students, "student")}`;
  const eye = eyeSentence(book);
  return [
    ...alignColumns([["Student", "Question", "File", "Passed", "Note"], ...rows]),
    "",
    ...rowWarnings(book),
    `${whose}: ${grouped(right)} right, ${grouped(wrong)} wrong, ${grouped(unmarked)} not marked.`,
    ...(eye ? [eye] : []),
  ];
}

/** A mark as `--json` prints it. */
export function markJson(book: GradeBook, mark: Mark): object {
  const { student, work, passed, mistake, problem, tries, figures } = mark;
  const question = questionOf(book, mark);
  return {
    file: work.file.path,
    student: student.name,
    id: student.id ?? null,
    late: work.late,
    question: question?.name ?? null,
    passed,
    of: question?.of ?? 0,
    counterexample: mistake?.counterexample ?? null,
    problem: problem ?? null,
    ...(tries !== undefined && { tries, figures: figures ?? null }),
  };
}
