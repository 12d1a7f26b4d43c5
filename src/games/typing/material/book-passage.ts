import type { Book } from "../books/book.ts";
import { portionsFrom, toLocal, toVolume, type Volume } from "../books/volume.ts";
import { tidyText } from "../rules/words.ts";
import { headingsIn, passageBefore, passageEnd } from "./passage.ts";
import type { Material, Reading } from "./source.ts";

export interface Passage {
  readonly start: number;
  readonly end: number;
  readonly material: Material;
}

function paragraphsBetween(book: Book, start: number, end: number): Material {
  const marked = headingsIn(book, start, end);
  const lines: string[] = [];
  const headings: number[] = [];
  let at = start;
  for (const line of book.text.slice(start, end).split("\n")) {
    const tidy = tidyText(line);
    const isHeading = marked.some((heading) => heading.at <= at && at < heading.end);
    if (tidy !== "" && isHeading) headings.push(lines.length);
    if (tidy !== "") lines.push(tidy);
    at += line.length + 1;
  }
  const text = lines.join("\n");
  return lines.length > 1 || headings.length > 0 ? { text, paragraphs: true, headings } : { text };
}

function passageIn(book: Book, offset: number, reading: Reading): Passage | undefined {
  const { code } = reading;
  for (let start = offset; start < book.text.length; ) {
    if (book.paragraphs && book.text[start] === "\n") start += 1;
    const end = passageEnd(book, start, reading);
    const material = book.paragraphs
      ? paragraphsBetween(book, start, end)
      : { text: tidyText(book.text.slice(start, end), code), ...(code && { code }) };
    if (material.text !== "") return { start, end, material };
    start = end;
  }
  return undefined;
}

/** The first passage from an offset on that has something to type. */
export function passageFrom(volume: Volume, offset: number, reading: Reading): Passage | undefined {
  for (const portion of portionsFrom(volume, offset)) {
    const found = passageIn(portion.book, toLocal(portion, offset), reading);
    if (found)
      return { ...found, start: toVolume(portion, found.start), end: toVolume(portion, found.end) };
  }
  return undefined;
}

/** The start of the passage before an offset. */
export function startBefore(volume: Volume, offset: number, reading: Reading): number {
  // Stepping back may land in a portion without text, for which the next one stands in.
  for (let back = 1; back <= offset; back *= 2) {
    const portion = volume.portionAt(offset - back);
    if (portion.start >= offset) continue;
    const local = Math.min(toLocal(portion, offset), portion.book.text.length);
    return toVolume(portion, passageBefore(portion.book, local, reading));
  }
  return 0;
}
