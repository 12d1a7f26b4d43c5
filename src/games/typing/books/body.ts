// Where a published book opens. To open too early costs a page turn, but to open too late loses text.
import type { Opening } from "./chapters.ts";
import { isFrontMatter, numberingOf } from "./readers/titles.ts";

/** In characters: the most that passes for a title page, a page of front matter, and a copyright page. */
const sizes = { titlePage: 300, page: 1500, copyright: 4000 };
const copyrightMarks = /©|\bcopyright (?:\(c\) )?\d{4}|all rights reserved|\bISBN\b/i;

export interface Outline {
  readonly chapters: readonly Opening[];
  readonly length: number;
  readonly title: string | undefined;
  /** Where the book says that its body begins. */
  readonly declared: number | undefined;
  /** The text between two chapters' offsets. It may stop once it has `most` characters. */
  textBetween(from: number, to: number, most: number): string;
}

function isFirstChapter({ own }: Opening): boolean {
  return numberingOf(own)?.number === 1 || /^prologue/i.test(own);
}

function isCopyrightPage(text: string): boolean {
  return text.length < sizes.copyright && copyrightMarks.test(text);
}

/** The offset of the first part that is not plainly front matter. */
export function findBody({ chapters, length, title = "", declared, textBetween }: Outline): number {
  const start = declared ?? 0;
  const early = chapters.filter(({ at }) => at >= start && at <= Math.max(length / 6, 5000));
  const leadsToFirst = early.some(isFirstChapter);
  const untitled = early[0]?.at === start ? [] : [{ at: start, own: "", title: "" }];

  function isPassedOver(part: Opening, next: Opening): boolean {
    if (isFirstChapter(part)) return false;
    const isNamed =
      isFrontMatter(part.own) || (leadsToFirst && /^introduction\W*$/i.test(part.own));
    if (isNamed && declared === undefined) return true;
    const text = textBetween(part.at, next.at, sizes.copyright);
    if (isCopyrightPage(text)) return true;
    // Many makers declare the first page, whatever it is.
    if (isNamed || (declared === undefined && leadsToFirst)) return text.length < sizes.page;
    const namesBook =
      title !== "" && (part.own || text).toLowerCase().includes(title.toLowerCase());
    const mayBeTitlePage = namesBook || isFrontMatter(next.own);
    return mayBeTitlePage && (declared ?? 0) === 0 && text.length < sizes.titlePage;
  }

  for (const part of [...untitled, ...early]) {
    const next = chapters.find(({ at }) => at > part.at);
    if (!next || !isPassedOver(part, next)) return part.at;
    if (!early.includes(next)) return next.at;
  }
  return start;
}
