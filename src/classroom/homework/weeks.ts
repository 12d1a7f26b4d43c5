// Hand-ins for several assignments at once: which belong together, and how each pupil has got on.
import { groupedBy, itemAt } from "../../engine/lists.ts";
import { mean, sum } from "../../engine/numbers.ts";
import { nameKey } from "../../machines/names.ts";
import { type GradeBook, rowNames } from "../grade-book.ts";
import { inNaturalOrder } from "../handed-files.ts";
import type { Collected } from "./collecting.ts";

export interface Standing {
  /** Whole percentages. Speed and accuracy are means of the best tries at the typing tasks. */
  readonly percent: number;
  readonly speed: number | undefined;
  readonly accuracy: number | undefined;
}

export interface PupilProgress {
  readonly name: string;
  /** One for each grade book. Undefined where there is no mark. */
  readonly standings: readonly (Standing | undefined)[];
  readonly handedIn: readonly boolean[];
}

/** The folder or the zip that a file came in, or nothing for one that came loose. */
function downloadOf({ work: { file } }: Collected): string {
  return file.parts.length > 1 ? itemAt(file.parts, 0) : "";
}

/** The assignment that most of some files are for. In a tie, the one that comes last in `order`. */
function commonest(files: readonly Collected[], order: readonly string[]): string | undefined {
  const ids = files.flatMap(({ handIn }) => handIn?.assignment ?? []);
  const ranked = [...groupedBy(ids, (id) => id)].sort(
    ([one, a], [other, b]) => b.length - a.length || order.indexOf(other) - order.indexOf(one),
  );
  return ranked[0]?.[0] ?? order.at(-1);
}

/**
 * The files to mark by each assignment that is known, the earliest first. A file that is damaged or
 * foreign goes with those that it came among, so that its pupil has a row and the file is named.
 */
export function byAssignment(files: readonly Collected[], isKnown: (id: string) => boolean) {
  const idOf = ({ handIn }: Collected) =>
    handIn && isKnown(handIn.assignment) ? [handIn.assignment] : [];
  const groups = groupedBy(
    files.filter((file) => idOf(file).length > 0),
    (file) => itemAt(idOf(file), 0),
  );
  // The first quarter's date is moved neither by late work nor by one wrong clock.
  const earlyDate = (own: readonly Collected[]) =>
    own.map(({ handIn }) => handIn?.at ?? 0).sort((a, b) => a - b)[Math.floor(own.length / 4)] ?? 0;
  const ordered = new Map([...groups].sort(([, a], [, b]) => earlyDate(a) - earlyDate(b)));
  for (const download of groupedBy(files, downloadOf).values()) {
    const usual = commonest(download, [...ordered.keys()]);
    const group = ordered.get(usual ?? "") ?? [];
    const owners = new Set(group.map(({ owner }) => owner));
    // On a course site, last week's file may have been uploaded in place of this week's.
    const isStray = (file: Collected) =>
      idOf(file).length === 0 || (file.owner !== undefined && !owners.has(file.owner));
    group.push(...download.filter(isStray));
  }
  return ordered;
}

function standingsIn(book: GradeBook) {
  const names = rowNames(book);
  const most = sum(book.questions.map(({ of }) => of));
  return book.rows.map(({ total, cells, student }, at) => {
    const meanOf = (figure: string) => {
      const values = cells.flatMap(({ marks }) => marks[0]?.figures?.[figure] ?? []);
      return values.length > 0 ? Math.floor(mean(values)) : undefined;
    };
    const standing =
      total === undefined
        ? undefined
        : {
            percent: Math.round((100 * total) / most),
            speed: meanOf("wpm"),
            accuracy: meanOf("accuracy"),
          };
    return { name: itemAt(names, at), book, standing, isSure: student.doubt === undefined };
  });
}

/** `Ann Lee` is `leeann` in a download from Canvas. */
function canvasName(name: string): string {
  const words = name.split(" ");
  return nameKey([words.pop(), ...words].join("").replace(/\P{L}/gu, ""));
}

/**
 * A pupil is followed by name, since Moodle numbers them afresh for each assignment. Namesakes are
 * not followed, as nothing says which of them is which in another week.
 */
export function progressThrough(books: readonly GradeBook[]): PupilProgress[] {
  const rows = books.flatMap(standingsIn);
  const wholeNames = groupedBy(
    rows.filter(({ name }) => name.includes(" ")),
    ({ name }) => canvasName(name),
  );
  const pupils = groupedBy(rows, (row) => {
    if (!row.isSure) return row;
    const whole = wholeNames.get(nameKey(row.name)) ?? [];
    const [only, other] = new Set(whole.map(({ name }) => nameKey(name)));
    const isOnePupil = other === undefined && whole.every(({ book }) => book !== row.book);
    return (isOnePupil && only) || nameKey(row.name);
  });
  const progress = [...pupils.values()].map((own) => ({
    name: (own.findLast(({ name }) => name.includes(" ")) ?? itemAt(own, own.length - 1)).name,
    standings: books.map((book) => own.find((each) => each.book === book)?.standing),
    handedIn: books.map((book) => own.some((each) => each.book === book)),
  }));
  return inNaturalOrder(progress, ({ name }) => name);
}
