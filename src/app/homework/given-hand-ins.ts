// The files that a teacher gives to be marked as homework, and what must be said of them.
import { noteOf, rowNames } from "../../classroom/grade-book.ts";
import { rowWarnings } from "../../classroom/grade-book-text.ts";
import type { HandedFile } from "../../classroom/handed-files.ts";
import type { Collected } from "../../classroom/homework/collecting.ts";
import type { Marked } from "../../classroom/homework/marking.ts";
import { readSiteSheet } from "../../classroom/site-sheet.ts";
import { groupedBy, itemAt } from "../../engine/lists.ts";
import { extensionOf } from "../../text/paths.ts";
import { count, quoted } from "../../text/phrases.ts";
import { givenItems } from "../marking/given-files.ts";
import { attempt } from "../workbench/outcome.ts";

export function sheetIn({ path, parts, bytes }: HandedFile) {
  const isTable = parts.length === 1 && extensionOf(path) === ".csv";
  return isTable ? attempt(() => readSiteSheet(bytes(), path)) : undefined;
}

/** Each week's download is called the same, so a name that is taken gets a number. */
export function besides(before: readonly HandedFile[], added: readonly HandedFile[]): HandedFile[] {
  const taken = givenItems(before);
  const renamed = added.map((file) => {
    const first = itemAt(file.parts, 0);
    let name = first;
    for (let number = 2; taken.has(name); number++) {
      name = first.replace(/(\.\w+)?$/, ` (${number})$&`);
    }
    return { ...file, path: name + file.path.slice(first.length), parts: file.parts.with(0, name) };
  });
  return [...before, ...renamed];
}

export function unplannedAmong(
  files: readonly Collected[],
  isKnown: (id: string) => boolean,
): string[] {
  const handIns = files.flatMap(({ handIn }) =>
    handIn && !isKnown(handIn.assignment) ? handIn : [],
  );
  return [...groupedBy(handIns, ({ assignment }) => assignment).values()].map((own) => {
    const many = count(own.length, "hand-in is", "hand-ins are");
    return `${many} for ${quoted(itemAt(own, 0).title)}, whose plan is not on this device.`;
  });
}

export function doubtsIn({ book, notices }: Marked): string[] {
  const names = rowNames(book);
  const unmarked = book.rows.flatMap(({ marks }, at) =>
    marks.flatMap((mark) => {
      const where = mark.question === undefined ? mark.work.ownName : `task ${mark.question + 1}`;
      return mark.doubt ? `${names[at]}, ${where}: ${noteOf(mark)}` : [];
    }),
  );
  return [...notices, ...rowWarnings(book), ...unmarked];
}
