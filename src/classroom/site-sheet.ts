// The grade book that Canvas exports, and Moodle's grading worksheet.
import { InputError } from "../engine/input-error.ts";
import { decodeText } from "../session/files/decode.ts";
import { sheetNumber } from "../text/sheet.ts";
import type { Site } from "./students/sites.ts";

/** A cell with its place in the file, so that it can be changed and nothing else. */
export interface SheetCell {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface SheetStudent {
  readonly id: string;
  /** Empty in anonymous marking. */
  readonly name: string;
  readonly group: string;
  readonly cells: readonly SheetCell[];
}

export interface GradeColumn {
  readonly at: number;
  readonly title: string;
  /** As written: `10.00`, or `10,00`. */
  readonly maximum: string;
}

export interface SiteSheet {
  readonly site: Site;
  readonly source: string;
  readonly text: string;
  readonly delimiter: string;
  readonly columns: readonly GradeColumn[];
  readonly students: readonly SheetStudent[];
}

type Rows = readonly (readonly SheetCell[])[];
type Found = Pick<SiteSheet, "site" | "columns" | "students">;

/** Papa Parse gives no places, and would write every cell anew. */
function rowsOf(text: string, delimiter: string): Rows {
  const cell = new RegExp(
    `("(?:[^"]+(?=")|"")*"|[^${delimiter}\r\n]*)(${delimiter}|\r\n?|\n|$)`,
    "y",
  );
  const rows: SheetCell[][] = [[]];
  cell.lastIndex = text.startsWith("\ufeff") ? 1 : 0;
  for (let found = cell.exec(text); found; found = found[2] ? cell.exec(text) : null) {
    const [, written = "", ending] = found;
    const unquoted = /^".*"$/s.test(written) ? written.slice(1, -1).replaceAll('""', '"') : written;
    rows
      .at(-1)
      ?.push({ text: unquoted.trim(), start: found.index, end: found.index + written.length });
    if (ending !== delimiter) rows.push([]);
  }
  return rows.filter((row) => row.some((one) => one.text !== ""));
}

const textAt = (row: readonly SheetCell[] | undefined, at: number) => row?.[at]?.text ?? "";

function titlesOf(header: readonly SheetCell[] = []): string[] {
  return header.map(({ text }) => text.toLowerCase());
}

function canvasSheet(rows: Rows): Found | undefined {
  const first = rows.findIndex((row) => /^(student|lastname)$/i.test(textAt(row, 0)));
  const [header = [], ...body] = first < 0 ? [] : rows.slice(first);
  const id = titlesOf(header).indexOf("id");
  const points = body.find((row) => /^points possible$/i.test(textAt(row, 0)));
  if (id < 0 || !points) return undefined;
  // An assignment's title ends with its number, and the sums have none.
  const columns = header
    .map(({ text }, at) => ({ at, title: text, maximum: textAt(points, at) }))
    .filter(({ title, maximum }) => /\(\d+\)$/.test(title) && !maximum.startsWith("("));
  const students = body
    .filter((row) => /^\d+$/.test(textAt(row, id)))
    .map((cells) => {
      const names = cells.slice(0, id).map(({ text }) => text);
      return { id: textAt(cells, id), name: names.join(", "), group: "", cells };
    });
  return { site: "Canvas", columns, students };
}

/** Moodle writes its headings in the teacher's language, but keeps the order of its columns. */
function moodleSheet(rows: Rows): Found | undefined {
  const participant = /^\D+(\d+)$/;
  const first = rows.findIndex((row) => /^(identifier|id)$/i.test(textAt(row, 0)));
  const [header = [], ...below] = rows.slice(Math.max(0, first));
  const body = below.filter((row) => participant.test(textAt(row, 0)));
  if (body.length === 0 || (first < 0 && body.length < below.length)) return undefined;
  const titles = titlesOf(header);
  const isMaximum = (at: number) =>
    /^\d+[.,]\d\d+$/.test(textAt(body[0], at)) &&
    body.every((row) => textAt(row, at) === textAt(body[0], at));
  const titled = titles.findIndex((title) => /^maximum (grade|mark)$/.test(title));
  const maximum = titled >= 0 ? titled : titles.findLastIndex((_, at) => isMaximum(at));
  const grade = titles.findIndex((title) => /^(grade|mark)$/.test(title));
  const at = grade >= 0 ? grade : maximum - 1;
  const column = { at, title: textAt(header, at), maximum: textAt(body[0], maximum) };
  const fullName = titles.indexOf("full name");
  const name = fullName >= 0 || titled >= 0 || titles[1] === "status" ? fullName : 1;
  const students = body.map((cells) => ({
    id: participant.exec(textAt(cells, 0))?.[1] ?? "",
    name: textAt(cells, name),
    group: textAt(cells, titles.indexOf("group")),
    cells,
  }));
  return { site: "Moodle", columns: maximum > 0 ? [column] : [], students };
}

export function readSiteSheet(bytes: Uint8Array, source: string, encoding?: string): SiteSheet {
  const decoded = decodeText(bytes, source, encoding);
  // What the sites wrote is UTF-8, and goes back with its byte order mark and its line ends.
  const exact = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const text = /[\0\ufffd]/.test(exact) ? decoded : exact;
  for (const delimiter of [",", ";", "\t"]) {
    const rows = rowsOf(text, delimiter);
    const found = canvasSheet(rows) ?? (rows.some(({ length }) => length > 2) && moodleSheet(rows));
    if (!found) continue;
    if (found.columns.length > 0) return { ...found, source, text, delimiter };
    throw new InputError(`${source} has no assignment that is graded in points.`);
  }
  throw new InputError(
    `${source} is neither a grade book that Canvas exported nor Moodle's grading worksheet.`,
  );
}

/** A column's maximum, or undefined if it has none above 0. */
export function maximumOf({ maximum }: GradeColumn): number | undefined {
  return sheetNumber(maximum.replace(/[.,\s](?=\d{3}[.,])/g, "")) || undefined;
}
