import type { Round } from "../../../contract/setup.ts";
import { InputError } from "../../../engine/input-error.ts";
import { count } from "../../../text/phrases.ts";
import type { Book } from "../books/book.ts";
import { bookmarkIn } from "../books/bookmarks.ts";
import { attachBook, type Chapter, type OpenBook, percentDone } from "../books/open-book.ts";
import { longestChapter } from "../rules/options.ts";
import { tidyText } from "../rules/words.ts";
import { findBookmark, identityOf, type Lookup, placeAt } from "./find-place.ts";
import { headingsIn, passageBefore, passageEnd, startNear } from "./passage.ts";
import { type Material, nothingToType, type Reading, type Source } from "./source.ts";

/** Where a book came from. */
interface Origin {
  /** For messages. */
  readonly name: string;
  /** For the screen, if the book has no title of its own. */
  readonly title: string;
  /** For the shelf. A pipe has none. */
  readonly path: string | undefined;
  /** What is the same about it after an edit: its path, or a pipe's beginning. */
  readonly identity: string;
  readonly fileLength?: number;
}

interface Passage {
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

/** The first passage from an offset on that has something to type. */
function passageFrom(book: Book, offset: number, reading: Reading): Passage | undefined {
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

function lastNumber(chapters: readonly Chapter[]): number | undefined {
  return chapters.findLast(({ number }) => number !== undefined)?.number;
}

function chapterLabel({ chapters }: Book, offset: number): string | undefined {
  const chapter = chapters.findLast(({ at }) => at <= offset);
  if (!chapter || chapters.length < 2) return undefined;
  const position =
    chapter.number === undefined ? "" : ` (${chapter.number} of ${lastNumber(chapters)})`;
  return chapter.title.slice(0, longestChapter - position.length) + position;
}

/** The offset that `--chapter` or `--from` asks for. */
function chosenOffset(
  book: Book,
  name: string,
  { chapter, from, code, drawn }: Reading,
): number | undefined {
  const { text, body, chapters } = book;
  if (from !== undefined) {
    return from === 0
      ? body
      : startNear(text, body + Math.floor(((text.length - body) * from) / 100), code);
  }
  if (chapter === undefined) return undefined;
  const found = chapters.find(({ number }) => number === chapter);
  if (found || drawn) return found?.at;
  const last = lastNumber(chapters);
  if (last === undefined && chapter === 1) return body;
  throw new InputError(
    last === undefined
      ? `No chapters were found in ${name}. Open it at a percentage with --from.`
      : `${name} has ${count(last, "chapter")}, so there is no chapter ${chapter}.`,
  );
}

/** A text passage by passage, from its bookmark. After its end it begins again. */
export function bookSource(book: Book, origin: Origin, reading: Reading): Source {
  const { text, body, chapters } = book;
  const { name, path, fileLength } = origin;
  const title = book.title ?? origin.title;
  const identity = identityOf(book, origin.identity);
  const lookup: Lookup = { book, identity, code: reading.code, fileLength };
  const extent = { start: body, end: text.length };
  const chosen = chosenOffset(book, name, reading);
  /** The start of the passage that led to each, so that going back retraces the steps. */
  const cameFrom = new Map<number, number>();
  let last: Passage | undefined;
  let turnedTo: number | undefined;
  let roundsSeen = 0;

  function offsetFor({ index, profile }: Round): { offset: number; marked: number } {
    const marked = findBookmark(profile, lookup) ?? body;
    // A finished round moves the bookmark. Otherwise the passage is skipped for this sitting only.
    const rounds = bookmarkIn(profile, identity.id)?.rounds ?? 0;
    const wasPlayed = rounds !== roundsSeen;
    roundsSeen = rounds;
    const asked = turnedTo ?? (index === 0 ? chosen : undefined);
    turnedTo = undefined;
    return { offset: asked ?? (last && !wasPlayed ? last.end : marked), marked };
  }

  function openBook({ start, end }: Passage, awayFromBookmark: boolean): OpenBook {
    const { code = false, raw = false } = reading;
    return {
      shelved:
        path === undefined ? undefined : { id: identity.id, path, title, code, raw, ...extent },
      chapters,
      at: start,
      ...extent,
      awayFromBookmark,
      turnTo(place) {
        if (place === "previous")
          turnedTo = cameFrom.get(start) ?? passageBefore(book, start, reading);
        else turnedTo = place === "next" ? end : place.at;
      },
    };
  }

  return (round): Material => {
    const { offset, marked } = offsetFor(round);
    const ahead = passageFrom(book, offset, reading);
    const passage = ahead ?? passageFrom(book, body, reading) ?? passageFrom(book, 0, reading);
    if (!passage) throw nothingToType(name);
    const { start, end, material } = passage;
    if (ahead && last?.end === offset) cameFrom.set(start, last.start);
    last = passage;
    if (start <= body && end === text.length) return { ...material, source: title };
    const excerpt = { ...identity, start: placeAt(text, start), end: placeAt(text, end) };
    if (!reading.drawn) attachBook(excerpt, openBook(passage, offset !== marked));
    return {
      ...material,
      source: `${title}, ${percentDone(start, extent)}% done`,
      chapter: chapterLabel(book, start),
      note: ahead ? undefined : "You reached the end. It begins again.",
      excerpt,
    };
  };
}
