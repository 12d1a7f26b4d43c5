// A long EPUB is read a few pages at a time, so that it opens as quickly as a short one. Its table
// of contents gives the chapters, and the sizes of its pages give the offsets.

import { InputError } from "../../../engine/input-error.ts";
import { itemAt } from "../../../engine/lists.ts";
import { findBody } from "./body.ts";
import { type Book, bookFrom, tidyTitle, unformattedBook } from "./book.ts";
import { findChapters, type Mark, numberChapters } from "./chapters.ts";
import type { ContentsEntry } from "./readers/block.ts";
import { type Archive, Epub } from "./readers/epub.ts";
import { numberingOf } from "./readers/titles.ts";
import { type Portion, toVolume, type Volume, wholeVolume } from "./volume.ts";

/** In bytes of markup. A smaller page than `titlePage` stays with the one after it. */
const sizes = { readWhole: 200_000, portion: 16_000, titlePage: 3000 };

/** Pages that are read together. */
interface Run {
  readonly paths: string[];
  readonly start: number;
  size: number;
  read?: { book: Book; offsets: ReadonlyMap<ContentsEntry, number> };
  portion?: Portion;
}

interface Placed {
  readonly entry: ContentsEntry;
  /** An estimate, within the entry's page. */
  readonly at: number;
}

function layOut(epub: Epub): { runs: Run[]; placed: Placed[]; body: number | undefined } {
  const entriesByPage = new Map<string, Epub["entries"]>(epub.spine.map((path) => [path, []]));
  for (const entry of epub.entries) entriesByPage.get(entry.path)?.push(entry);
  const runs: Run[] = [];
  const placed: Placed[] = [];
  let body: number | undefined;
  let [start, lastSize] = [0, 0];
  for (const [path, entries] of entriesByPage) {
    const size = epub.sizeOf(path) + 1;
    let run = runs.at(-1);
    const isFull = (run?.size ?? 0) >= sizes.portion && lastSize > sizes.titlePage;
    if (!run || isFull || path === epub.body?.path) {
      run = { paths: [], start, size: 0 };
      runs.push(run);
    }
    run.paths.push(path);
    run.size += size;
    if (path === epub.body?.path) body = start;
    for (const [index, entry] of entries.entries()) {
      const at = start + Math.floor((size * index) / entries.length);
      placed.push({ entry, at });
      if (
        path === epub.body?.path &&
        entry.anchor !== undefined &&
        entry.anchor === epub.body.anchor
      )
        body = at;
    }
    [start, lastSize] = [start + size, size];
  }
  return { runs, placed, body };
}

function readRun(epub: Epub, run: Run): NonNullable<Run["read"]> {
  if (run.read) return run.read;
  const document = epub.read(run.paths);
  const offsets = new Map<ContentsEntry, number>();
  let at = 0;
  for (const { text, entries = [] } of document.blocks) {
    for (const entry of entries) offsets.set(entry, at);
    at += text.length + 1;
  }
  run.read = { book: bookFrom({ ...document, published: false }), offsets };
  return run.read;
}

/** The entry of a part opens the same chapter as the deeper entry that follows it. */
function marksOf(placed: readonly Placed[]): Mark[] {
  const marks: Mark[] = [];
  const isPart = (title: string) => numberingOf(title)?.kind === "part";
  for (const { entry, at } of placed.toReversed()) {
    const next = marks.at(-1);
    const leadsOn = next && next.level > entry.level && (isPart(entry.title) || isPart(next.title));
    marks.push({
      title: tidyTitle(entry.title),
      level: entry.level,
      at,
      prose: leadsOn ? next.prose : at,
    });
  }
  return marks.reverse();
}

/** Undefined if the table of contents is too thin to stand for the book's headings. */
function longVolume(epub: Epub): Volume | undefined {
  const { runs, placed, body: declared } = layOut(epub);
  if (placed.length < 3) return undefined;
  // Notes, a colophon or a licence may close it.
  while (runs.length > 1 && readRun(epub, itemAt(runs, runs.length - 1)).book.text === "")
    runs.pop();
  const last = itemAt(runs, runs.length - 1);
  const length = last.start + last.size;
  const kept = placed.filter(
    ({ entry, at }) => at < last.start || readRun(epub, last).offsets.has(entry),
  );
  const openings = findChapters(marksOf(kept));
  if (openings.length < 3) return undefined;
  const entriesAt = new Map(kept.map(({ entry, at }) => [at, entry]));

  function textBetween(from: number, to: number, most: number): string {
    let text = "";
    for (const run of runs.filter(({ start, size }) => start < to && start + size > from)) {
      if (text.length >= most) break;
      const { book, offsets } = readRun(epub, run);
      const [first, end] = [from, to].map((at) => entriesAt.get(at));
      text += book.text.slice(first && offsets.get(first), end && offsets.get(end));
    }
    return text;
  }

  const estimate = findBody({
    chapters: openings,
    length,
    title: epub.title,
    declared,
    textBetween,
  });
  const chapters = numberChapters(openings, estimate).map((chapter) => ({
    ...chapter,
    entry: entriesAt.get(chapter.at),
  }));

  /** Reads a run, and puts its chapters where they really are. */
  function portionOf(run: Run): Portion {
    const { start, size } = run;
    const { book, offsets } = readRun(epub, run);
    const local = [];
    let at = book.text.length;
    for (const chapter of chapters
      .filter((each) => each.at >= start && each.at < start + size)
      .reverse()) {
      at = Math.min(at, (chapter.entry && offsets.get(chapter.entry)) ?? at);
      chapter.at = toVolume({ book, start, size }, at);
      local.push({ title: chapter.title, at });
    }
    return { book: { ...book, chapters: local.reverse() }, start, size };
  }

  function portionAt(offset: number): Portion {
    const holds = (run: Run) =>
      offset < run.start + run.size && readRun(epub, run).book.text !== "";
    const run = runs.find(holds) ?? last;
    run.portion ??= portionOf(run);
    return run.portion;
  }

  const guessed =
    estimate === declared ? undefined : chapters.find(({ at }) => at === estimate && at > 0);
  const opening = portionAt(estimate);
  const body = guessed?.at ?? toVolume(opening, opening.book.body);
  return { title: tidyTitle(epub.title ?? "") || undefined, length, body, chapters, portionAt };
}

export function openEpub(
  archive: Archive,
  name: string,
  { raw, whole }: { raw: boolean; whole: boolean },
): Volume {
  const epub = new Epub(archive, name);
  if (raw) {
    const markup = epub.spine.map((path) => epub.markupOf(path)).join("\n");
    return wholeVolume(unformattedBook(markup.replace(/\r\n?/g, "\n")));
  }
  const long = !whole && epub.size > sizes.readWhole ? longVolume(epub) : undefined;
  const volume = long ?? wholeVolume(bookFrom(epub.read(epub.spine)));
  if (volume.portionAt(volume.body).book.text === "" && epub.hasPictures) {
    throw new InputError(`${name} has only pictures, so there is nothing in it to type.`);
  }
  return volume;
}
