import type { GradeBook } from "../../classroom/grade-book.ts";
import {
  eyeSentence,
  gradeBookCsv,
  markJson,
  markLines,
  rowWarnings,
} from "../../classroom/grade-book-text.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { complain, print, write, writeAll } from "../../node/terminal/output.ts";
import { printableJson, printableLines } from "../../text/printable.ts";
import { fileOnDisk } from "./mark-files.ts";

type Printer = (book: GradeBook) => Promise<void>;

function warnOfDoubts(book: GradeBook): void {
  const sentence = eyeSentence(book);
  if (sentence) complain(sentence);
}

async function sitePrinter(path: string, given: FlagValues, encoding?: string): Promise<Printer> {
  const { readSiteSheet } = await import("../../classroom/site-sheet.ts");
  const { columnNamed, fillSheet } = await import("../../classroom/site-grades.ts");
  const sheet = readSiteSheet(fileOnDisk(path).bytes(), path, encoding);
  const column = columnNamed(sheet, given.column as string | undefined);
  return (book) => {
    const { text, notices } = fillSheet(sheet, column, book);
    notices.forEach(complain);
    warnOfDoubts(book);
    return write(process.stdout.isTTY ? printableLines(text) : text);
  };
}

/** The output that the flags ask for. A site's grade book is read now, before any long work. */
export async function gradeBookPrinter(given: FlagValues, encoding?: string): Promise<Printer> {
  if (given.gradebook !== undefined) return sitePrinter(String(given.gradebook), given, encoding);
  return (book) => {
    if (!given.json && !given.csv) return print(markLines(book));
    if (given.json) rowWarnings(book).forEach(complain);
    warnOfDoubts(book);
    if (given.csv) return write(gradeBookCsv(book));
    const marks = book.rows.flatMap((row) => row.marks);
    return writeAll(
      marks.map((mark) => printableJson(markJson(book, mark))),
      "\n",
    );
  };
}
