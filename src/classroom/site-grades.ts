// Puts the totals into a course site's own grade book, and changes nothing else in it.
import { InputError } from "../engine/input-error.ts";
import { groupedBy, itemAt } from "../engine/lists.ts";
import { sum } from "../engine/numbers.ts";
import { nameKey } from "../machines/names.ts";
import { listed, quoted } from "../text/phrases.ts";
import { type GradeBook, type Row, rowNames } from "./grade-book.ts";
import { type GradeColumn, maximumOf, type SheetStudent, type SiteSheet } from "./site-sheet.ts";
import { keyOf, wordsOf } from "./students/words.ts";

export interface FilledSheet {
  readonly text: string;
  readonly filled: number;
  /** Everyone whose cell was left as it was, or changed from another grade, with the reason. */
  readonly notices: readonly string[];
}

/** The assignment that a title or its number names. With none given, the only one. */
export function columnNamed({ columns, source, site }: SiteSheet, name?: string): GradeColumn {
  const spellings = ({ title }: GradeColumn) =>
    [title, ...(/^(.*?) *\((\d+)\)$/.exec(title)?.slice(1) ?? [])].map(nameKey);
  const isFree = name === undefined || site === "Moodle";
  const found = columns.filter((column) => isFree || spellings(column).includes(nameKey(name)));
  if (found.length === 1) return itemAt(found, 0);
  const titles = (found.length > 0 ? found : columns).map(({ title }) => quoted(title));
  const cause = found.length > 0 ? "several assignments" : `no assignment ${quoted(name ?? "")}`;
  throw new InputError(`${source} has ${cause}. Give --column with ${listed(titles, "or")}.`);
}

/** `Lee, Ann` is `Ann Lee`. */
function personKey(name: string): string {
  return keyOf(wordsOf(name.split(",").reverse().join(" ")));
}

/** Finds a row's lines in the sheet: by the site's id, or else by a whole name that is unique. */
function finderIn(sheet: SiteSheet, { rows }: GradeBook): (row: Row) => readonly SheetStudent[] {
  const byId = groupedBy(sheet.students, ({ id }) => id);
  const byName = groupedBy(sheet.students, ({ name }) => personKey(name));
  const byGroup = groupedBy(sheet.students, ({ group }) => personKey(group));
  const namesakes = groupedBy(rows, ({ student }) => personKey(student.name));
  return ({ student: { name, id, site } }) => {
    const key = personKey(name);
    if (site === undefined) {
      const found = byName.get(key) ?? [];
      return key !== "" && found.length === 1 && namesakes.get(key)?.length === 1 ? found : [];
    }
    if (site !== sheet.site) return [];
    const numbered = byId.get(id ?? "") ?? [];
    if (site === "Canvas") return numbered;
    // A Moodle group's folder has the group's number, which may also be some student's.
    const group = key === "" ? undefined : byGroup.get(key);
    const words = new Set(wordsOf(name).map((word) => word.key));
    const agrees = (line: SheetStudent) =>
      line.name === "" ||
      words.has("participant") ||
      wordsOf(line.name).some((word) => words.has(word.key));
    return group ?? numbered.filter(agrees);
  };
}

function gradeText(grade: number, column: GradeColumn, { delimiter }: SiteSheet): string {
  const text = String(Math.round(grade * 100) / 100);
  const written = /,\d*$/.test(column.maximum) ? text.replace(".", ",") : text;
  return written.includes(delimiter) ? `"${written}"` : written;
}

export function fillSheet(sheet: SiteSheet, column: GradeColumn, book: GradeBook): FilledSheet {
  const { source } = sheet;
  const maximum = maximumOf(column);
  if (maximum === undefined) {
    throw new InputError(
      `${source} gives ${quoted(column.title)} no points to scale the totals to.`,
    );
  }
  const unread = book.questions.find(({ of }) => of === 0);
  if (unread) {
    throw new InputError(`The totals cannot be scaled while ${unread.name} cannot be marked.`);
  }
  const most = sum(book.questions.map(({ of }) => of));
  const find = finderIn(sheet, book);
  const names = rowNames(book);
  const notices: string[] = [];
  const pairs = book.rows.flatMap((row, at) => {
    const lines = find(row);
    if (lines.length === 0)
      notices.push(`${names[at]} handed in work, but is not found in ${source}.`);
    return lines.map((line) => ({ line, row }));
  });
  const rowsOf = groupedBy(pairs, ({ line }) => line);
  const pieces: string[] = [];
  let copied = 0;
  for (const line of sheet.students) {
    const who = line.name === "" ? `Participant ${line.id}` : `${line.name} (${line.id})`;
    const cell = line.cells[column.at];
    const [pair, rival] = rowsOf.get(line) ?? [];
    if (!pair) notices.push(`${who} is in ${source}, but no work of theirs was found.`);
    else if (!cell || /^(ex|n\/a)$/i.test(cell.text)) {
      notices.push(`${who} handed in work, but is excused or not assigned, and gets no grade.`);
    } else if (rival || !pair.row.settled) {
      const why = rival ? "two rows of work have that name." : pair.row.notes.join("; ");
      notices.push(`${who} gets no grade until you have looked: ${why}`);
    } else {
      const grade = gradeText(((pair.row.total ?? 0) * maximum) / most, column, sheet);
      const value = (text: string) => Number(text.replaceAll('"', "").replace(",", "."));
      if (cell.text !== "" && value(cell.text) !== value(grade)) {
        notices.push(`${who} had the grade ${cell.text}, which becomes ${grade}.`);
      }
      pieces.push(sheet.text.slice(copied, cell.start) + grade);
      copied = cell.end;
    }
  }
  return { text: pieces.join("") + sheet.text.slice(copied), filled: pieces.length, notices };
}
