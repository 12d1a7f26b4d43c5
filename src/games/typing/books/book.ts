import { printable } from "../../../text/printable.ts";
import { findBody } from "./body.ts";
import { findChapters, type Mark, numberChapters } from "./chapters.ts";
import type { Chapter } from "./open-book.ts";
import type { Block, ContentsEntry, Document } from "./readers/block.ts";

export interface Stretch {
  readonly at: number;
  readonly end: number;
}

/** A long text of any kind, ready to be cut into passages. */
export interface Book {
  readonly text: string;
  /** Whether each line of the text is a paragraph or a heading. */
  readonly paragraphs: boolean;
  readonly headings: readonly Stretch[];
  readonly chapters: readonly Chapter[];
  /** The offset at which it opens for the first time. */
  readonly body: number;
  readonly title?: string | undefined;
}

const longestTitle = 150;
const noEntries: readonly ContentsEntry[] = [];

export function tidyTitle(title: string): string {
  return printable(title.slice(0, longestTitle)).replace(/\s+/g, " ").trim();
}

/** Code, or a file that is typed as it stands. */
export function unformattedBook(text: string): Book {
  return { text, paragraphs: false, headings: [], chapters: [], body: 0 };
}

function textBetween(blocks: readonly Block[], from: number, to: number, most: number): string {
  const lines: string[] = [];
  let at = 0;
  for (const { text } of blocks) {
    if (at >= Math.min(to, from + most + 1)) break;
    if (at >= from) lines.push(text);
    at += text.length + 1;
  }
  return lines.join("\n");
}

/** All but the text. A book's own table of contents names its chapters, or else its headings do. */
export function outlineOf({ blocks, title, published }: Document): Omit<Book, "text"> {
  const headings: Stretch[] = [];
  const headed: Mark[] = [];
  const listed: Mark[] = [];
  let waiting: { list: Mark[]; title: string; level: number; at: number }[] = [];
  let declaredBody: number | undefined;
  let at = 0;
  for (const { text, level, entries, opensBody } of blocks) {
    if (opensBody) declaredBody = at;
    for (const entry of entries ?? noEntries) waiting.push({ list: listed, ...entry, at });
    if (level !== undefined) {
      headings.push({ at, end: at + text.length });
      waiting.push({ list: headed, title: text, level, at });
    } else if (waiting.length > 0) {
      for (const { list, ...mark } of waiting) {
        list.push({ ...mark, title: tidyTitle(mark.title), prose: at });
      }
      waiting = [];
    }
    at += text.length + 1;
  }
  const fromContents = findChapters(listed);
  const chapters = fromContents.length > 1 ? fromContents : findChapters(headed);
  const outline = { chapters, length: at, title, declared: declaredBody };
  const body = published
    ? findBody({ ...outline, textBetween: (...range) => textBetween(blocks, ...range) })
    : (declaredBody ?? 0);
  return {
    paragraphs: true,
    headings,
    chapters: numberChapters(chapters, body),
    body,
    title: tidyTitle(title ?? "") || undefined,
  };
}

export function bookFrom(document: Document): Book {
  return { ...outlineOf(document), text: document.blocks.map(({ text }) => text).join("\n") };
}
