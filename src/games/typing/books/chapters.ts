// Which of a book's headings are its chapters, and how they are numbered.
import type { Chapter } from "./open-book.ts";
import { isFrontMatter, numberingOf } from "./readers/titles.ts";

/** A heading, or an entry of the table of contents. */
export interface Mark {
  readonly title: string;
  readonly level: number;
  readonly at: number;
  /** The offset of the first paragraph from there on. Marks that share it open one chapter. */
  readonly prose: number;
}

const kindOf = ({ title }: { title: string }) => numberingOf(title)?.kind;

/** Whether nearly all the marks are beneath one of a level, which is then no chapter but the book. */
function oneHoldsNearlyAll(marks: readonly Mark[], level: number): boolean {
  let [beneath, most] = [0, 0];
  for (const mark of marks) {
    beneath = mark.level > level ? beneath + 1 : 0;
    most = Math.max(most, beneath);
  }
  return most >= 10 && most > 0.8 * marks.length;
}

/** The deepest level that holds chapters, and not sections of them. */
function chapterLevel(marks: readonly Mark[]): number {
  const named = marks.filter((mark) => kindOf(mark) === "chapter");
  if (named.length >= 2) return named.reduce((deepest, { level }) => Math.max(deepest, level), 0);
  const levels = [...new Set(marks.map(({ level }) => level))].sort((one, other) => one - other);
  const isMostlyNumbered = (level: number) => {
    const numbered = marks.filter((mark) => mark.level === level && kindOf(mark) === "bare").length;
    return numbered >= 2 && numbered * 2 > marks.filter((mark) => mark.level <= level).length;
  };
  const holdsChapters = (level: number) => {
    const here = marks.filter((mark) => mark.level === level && !isFrontMatter(mark.title));
    const places = new Set(here.map(({ prose }) => prose)).size;
    const parts = here.filter((mark) => kindOf(mark) === "part").length;
    return places >= 2 && parts * 2 < places && !oneHoldsNearlyAll(marks, level);
  };
  return levels.find(isMostlyNumbered) ?? levels.find(holdsChapters) ?? levels.at(-1) ?? 0;
}

export interface Opening extends Chapter {
  /** The title without that of a part which opens at the same place. */
  readonly own: string;
}

export function findChapters(marks: readonly Mark[]): Opening[] {
  const deepest = chapterLevel(marks);
  const groups = new Map<number, Mark[]>();
  for (const mark of marks.filter(({ level }) => level <= deepest)) {
    groups.set(mark.prose, [...(groups.get(mark.prose) ?? []).slice(-5), mark]);
  }
  let within: Mark[] = [];
  return [...groups.values()].flatMap((group) => {
    const own = group.findLast((mark) => kindOf(mark) === "chapter") ?? group.at(-1);
    if (!own) return [];
    const parts = group.filter((mark) => mark.level < own.level && kindOf(mark) === "part");
    within = [...within.filter(({ level }) => level < (parts[0] ?? own).level), ...parts];
    // A number alone, which may begin again in each part, needs the part beside it.
    const numbering = numberingOf(own.title);
    const isNumber = numbering?.rest === "";
    const name = isNumber && numbering.kind === "bare" ? `Chapter ${own.title}` : own.title;
    const title = [...(isNumber ? within : parts).map((part) => part.title), name].join(" · ");
    return [{ title, own: own.title, at: (parts[0] ?? own).at }];
  });
}

function ownNumber({ own }: Opening): number | undefined {
  const numbering = numberingOf(own);
  return numbering?.kind === "chapter" || numbering?.kind === "bare" ? numbering.number : undefined;
}

/** Chapters keep their own numbers if those run from 1 without a gap. Otherwise they are counted. */
export function numberChapters(chapters: readonly Opening[], body: number): Chapter[] {
  const before = chapters.filter(({ at }) => at < body).length;
  const own = chapters.slice(before).map(ownNumber);
  const numbers = own.filter((number) => number !== undefined);
  const keepsOwn =
    numbers.length * 2 >= own.length && numbers.every((number, index) => number === index + 1);
  return chapters.map(({ title, at }, index) => {
    const counted = index < before ? undefined : index - before + 1;
    return { title, at, number: keepsOwn ? own[index - before] : counted };
  });
}
