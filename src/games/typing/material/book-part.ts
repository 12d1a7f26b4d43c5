// A part of a book as a page of its own, small enough to travel in a link.
import type { BookPart } from "../books/open-book.ts";
import { portionsFrom, toLocal, type Volume } from "../books/volume.ts";
import { headingsIn } from "./passage.ts";

/** In characters. Compressed, it fits a link in any script. */
const longestPart = 70_000;

function element(tag: string, text: string): string {
  return `<${tag}>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</${tag}>\n`;
}

/** Undefined if there is more than `longestPart`, unless it may be cut. */
function markupBetween(volume: Volume, from: number, to: number, mayCut: boolean) {
  let markup = "";
  let length = 0;
  for (const portion of portionsFrom(volume, from)) {
    const { book } = portion;
    if (portion.start >= to) break;
    let at = toLocal(portion, from);
    const end = Math.min(toLocal(portion, to), at + longestPart + 1 - length);
    for (const line of book.text.slice(at, end).split("\n")) {
      markup += element(headingsIn(book, at, at + 1).length > 0 ? "h2" : "p", line);
      at += line.length + 1;
      length += line.length + 1;
    }
    if (length > longestPart)
      return mayCut ? markup.replace(/ [^ <>]*(?=<\/p>\n$)/, "") : undefined;
  }
  return markup;
}

/** The chapter at an offset, or a whole text that has none. If that is too long, what follows the offset. */
export function partAround(volume: Volume, title: string, offset: number): BookPart | undefined {
  if (!volume.portionAt(offset).book.paragraphs) return undefined;
  const chapters = volume.chapters.length > 1 ? volume.chapters : [];
  const chapter = chapters.findLast(({ at }) => at <= offset);
  const next = chapters.find(({ at }) => at > offset);
  // A chapter's offset is exact once its portion has been read.
  if (next) volume.portionAt(next.at);
  const end = next?.at ?? volume.length;
  const whole = markupBetween(volume, chapter?.at ?? 0, end, false);
  const body = whole ?? markupBetween(volume, offset, end, true);
  return {
    extent: whole === undefined ? "stretch" : chapter ? "chapter" : "text",
    html: element("title", chapter ? `${title}: ${chapter.title}` : title) + body,
  };
}
