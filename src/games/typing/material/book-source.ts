import type { Round } from "../../../contract/setup.ts";
import { InputError } from "../../../engine/input-error.ts";
import { count } from "../../../text/phrases.ts";
import { type Books, bookmarkIn } from "../books/bookmarks.ts";
import { type Chapter, type OpenBook, percentDone, withProgress } from "../books/open-book.ts";
import { densityOf, exactOffset, type Volume } from "../books/volume.ts";
import { longestChapter } from "../rules/options.ts";
import { partAround } from "./book-part.ts";
import { type Passage, passageFrom, startBefore } from "./book-passage.ts";
import { findBookmark, identityOf, type Lookup, placeAt, startAround } from "./find-place.ts";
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

const longestTitlePages = 1500;

function lastNumber(chapters: readonly Chapter[]): number | undefined {
  return chapters.findLast(({ number }) => number !== undefined)?.number;
}

function chapterLabel({ chapters }: Volume, offset: number): string | undefined {
  const chapter = chapters.findLast(({ at }) => at <= offset);
  if (!chapter || chapters.length < 2) return undefined;
  const position =
    chapter.number === undefined ? "" : ` (${chapter.number} of ${lastNumber(chapters)})`;
  return chapter.title.slice(0, longestChapter - position.length) + position;
}

/** A title page needs no mention, but a preface does. */
function passedOverNote({ body, chapters }: Volume, offset: number): string | undefined {
  const isWorthIt =
    offset === body && body > longestTitlePages && chapters[0] && chapters[0].at < body;
  return isWorthIt ? "The opening pages are in the list of chapters." : undefined;
}

/** The offset that `--chapter` or `--from` asks for. */
function chosenOffset(
  volume: Volume,
  name: string,
  { chapter, from, code, drawn }: Reading,
): number | undefined {
  const { length, body, chapters } = volume;
  if (from !== undefined) {
    return from === 0
      ? body
      : startAround(volume, body + Math.floor(((length - body) * from) / 100), code);
  }
  if (chapter === undefined) return undefined;
  const found = chapters.find(({ number }) => number === chapter);
  if (found || drawn) return found && exactOffset(volume, found);
  const last = lastNumber(chapters);
  if (last === undefined && chapter === 1) return body;
  throw new InputError(
    last === undefined
      ? `No chapters were found in ${name}. Open it at a percentage with --from.`
      : `${name} has ${count(last, "chapter")}, so there is no chapter ${chapter}.`,
  );
}

/** A text passage by passage, from its bookmark. After its end it begins again. */
export function bookSource(volume: Volume, origin: Origin, reading: Reading): Source {
  const { length, body, chapters } = volume;
  const { name, path, fileLength } = origin;
  const title = volume.title ?? origin.title;
  const identity = identityOf(volume, origin.identity);
  const lookup: Lookup = { volume, identity, code: reading.code, fileLength };
  const extent = { start: body, end: length };
  const chosen = chosenOffset(volume, name, reading);
  /** The start of the passage that led to each, so that going back retraces the steps. */
  const cameFrom = new Map<number, number>();
  let last: Passage | undefined;
  let turn: (() => number) | undefined;
  let roundsSeen = 0;

  function offsetFor({ index, profile }: Round<Books>): { offset: number; marked: number } {
    const marked = findBookmark(profile, lookup) ?? body;
    // A finished round moves the bookmark. Otherwise the passage is skipped for this sitting only.
    const rounds = bookmarkIn(profile, identity.id)?.rounds ?? 0;
    const wasPlayed = rounds !== roundsSeen;
    roundsSeen = rounds;
    const turning = turn;
    turn = undefined;
    const asked = turning?.() ?? (index === 0 ? chosen : undefined);
    return { offset: asked ?? (last && !wasPlayed ? last.end : marked), marked };
  }

  function openBook({ start, end }: Passage, awayFromBookmark: boolean): OpenBook {
    const { code = false, raw = false } = reading;
    return {
      shelved:
        path === undefined ? undefined : { id: identity.id, path, title, code, raw, ...extent },
      title,
      chapters,
      at: start,
      until: end,
      ...extent,
      awayFromBookmark,
      density: densityOf(volume.portionAt(start)),
      part: () => partAround(volume, title, start),
      // It is worked out in the deal, where a page that is damaged gets its message.
      turnTo(place) {
        if (place === "previous")
          turn = () => cameFrom.get(start) ?? startBefore(volume, start, reading);
        else turn = () => (place === "next" ? end : exactOffset(volume, place));
      },
    };
  }

  return (round): Material => {
    const { offset, marked } = offsetFor(round);
    const ahead = passageFrom(volume, offset, reading);
    const passage = ahead ?? passageFrom(volume, body, reading) ?? passageFrom(volume, 0, reading);
    if (!passage) throw nothingToType(name);
    const { start, end, material } = passage;
    if (ahead && last?.end === offset) cameFrom.set(start, last.start);
    last = passage;
    if (start <= body && end === length) return { ...material, source: title };
    const excerpt = { ...identity, start: placeAt(volume, start), end: placeAt(volume, end) };
    return {
      ...material,
      source: withProgress(title, percentDone(start, extent)),
      chapter: chapterLabel(volume, start),
      note: ahead ? passedOverNote(volume, offset) : "You reached the end. It begins again.",
      excerpt,
      book: reading.drawn ? undefined : openBook(passage, offset !== marked),
    };
  };
}
