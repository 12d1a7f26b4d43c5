import Papa from "papaparse";
import { sum } from "../engine/numbers.ts";
import { alignColumns } from "../text/layout.ts";
import { baseName } from "../text/paths.ts";
import { count, grouped } from "../text/phrases.ts";
import { printable } from "../text/printable.ts";
import type { Mark } from "./marks.ts";
import { beforeQuestion, type Question } from "./questions.ts";

function byStudent(marks: readonly Mark[]): Map<string, Mark[]> {
  const students = new Map<string, Mark[]>();
  for (const mark of marks) {
    const own = students.get(mark.student) ?? [];
    own.push(mark);
    students.set(mark.student, own);
  }
  return students;
}

/** Where one folder holds the whole class's answers, the files' names tell the students apart. */
function rowsOf(marks: readonly Mark[], questions: readonly Question[]): Map<string, Mark[]> {
  const students = byStudent(marks);
  const answered = marks.flatMap(({ question }) => question ?? []);
  if (students.size > 1 || new Set(answered).size === answered.length) return students;
  const nameOf = ({ file, question, student }: Mark) =>
    question && questions.length > 1 ? beforeQuestion(file, question) || student : baseName(file);
  const renamed = marks.map((mark) => ({ ...mark, student: nameOf(mark) }));
  // One student may have answered a question in two forms.
  return byStudent(renamed.filter(({ question }) => question)).size > 1
    ? byStudent(renamed)
    : students;
}

/** Of several answers to one question, the best counts. */
function scoreOf(own: readonly Mark[], question: Question): number | undefined {
  const scores = own.filter((mark) => mark.question === question).map(({ passed }) => passed);
  return scores.length === 0 ? undefined : Math.max(...scores);
}

function notesOf(own: readonly Mark[]): string {
  const notes = own.flatMap(({ file, question, mistake, problem }) => {
    const isOnly = question && own.filter((mark) => mark.question === question).length === 1;
    const note = problem ?? mistake?.explanation;
    return note === undefined ? [] : `${isOnly ? question.name : baseName(file)}: ${note}`;
  });
  return notes.join("; ");
}

/** A row for each student and a column for each question, then the total and what was wrong. */
export function gradeBookCsv(marks: readonly Mark[], questions: readonly Question[]): string {
  const header = ["student", ...questions.map(({ name }) => name), "total", "notes"];
  const rows = [...rowsOf(marks, questions)].map(([student, own]) => {
    const scores = questions.map((question) => scoreOf(own, question));
    const total = sum(scores.map((score) => score ?? 0));
    return [printable(student), ...scores, total, printable(notesOf(own))];
  });
  // A spreadsheet would run text that begins like a formula.
  const escapeFormulae = /^\s*[=+\-@]/;
  return `${Papa.unparse([header, ...rows], { newline: "\n", escapeFormulae })}\n`;
}

/** A line for each file, and one that sums them up. */
export function markLines(marks: readonly Mark[]): string[] {
  const rows = marks.map(({ student, question, file, passed, mistake, problem }) =>
    [
      student,
      question?.name ?? "-",
      baseName(file),
      problem === undefined ? `${passed} of ${question?.of}` : "-",
      problem ?? mistake?.explanation ?? "",
    ].map(printable),
  );
  const problems = marks.filter(({ problem }) => problem !== undefined).length;
  const wrong = marks.filter(({ mistake }) => mistake).length;
  const right = marks.length - problems - wrong;
  const whose = `${count(marks.length, "file")} of ${count(byStudent(marks).size, "student")}`;
  return [
    ...alignColumns([["Student", "Question", "File", "Passed", "Note"], ...rows]),
    "",
    `${whose}: ${grouped(right)} right, ${grouped(wrong)} wrong, ${grouped(problems)} not marked.`,
  ];
}
