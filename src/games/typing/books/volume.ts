import type { Book } from "./book.ts";
import type { Chapter } from "./open-book.ts";

/** A part of a volume that has been read. Its text is spread evenly over its share of the offsets. */
export interface Portion {
  readonly book: Book;
  readonly start: number;
  /** Never less than the length of its text, so that each character has an offset of its own. */
  readonly size: number;
}

/** A book that may be too long to read at once. Offsets in it are known before its text is. */
export interface Volume {
  readonly title: string | undefined;
  readonly length: number;
  readonly body: number;
  /** A chapter's offset is an estimate until its portion has been read. */
  readonly chapters: readonly Chapter[];
  /** The portion that holds an offset, or the next that has any text. */
  portionAt(offset: number): Portion;
}

export function wholeVolume(book: Book): Volume {
  const { title, body, chapters, text } = book;
  const portion = { book, start: 0, size: text.length };
  return { title, length: text.length, body, chapters, portionAt: () => portion };
}

/** The characters of text for each offset. */
export function densityOf({ book, size }: Portion): number {
  return book.text.length / size || 1;
}

/** An offset of the volume as one in a portion's own text. */
export function toLocal(portion: Portion, offset: number): number {
  return Math.max(0, Math.round((offset - portion.start) * densityOf(portion)));
}

export function toVolume(portion: Portion, local: number): number {
  return portion.start + Math.round(local / densityOf(portion));
}

export function exactOffset(volume: Volume, chapter: Chapter): number {
  volume.portionAt(chapter.at);
  return chapter.at;
}

export function* portionsFrom(volume: Volume, offset: number): Generator<Portion> {
  for (let at = offset; at < volume.length; ) {
    const portion = volume.portionAt(at);
    yield portion;
    at = portion.start + portion.size;
  }
}
