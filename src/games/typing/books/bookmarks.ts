import * as v from "valibot";
import { placeSchema } from "../rules/check-options.ts";
import type { Options, Place } from "../rules/options.ts";
import { caretAfter, type State } from "../rules/state.ts";
import { itemsOf } from "../stored.ts";
import type { OpenBook, Shelved } from "./open-book.ts";

/** A folder of code leaves one for each file, so there has to be a limit. */
const mostBookmarks = 2000;

export interface Bookmark {
  /** Stands for the whole text. Where `file` is missing, as in format 1, it stands for the path. */
  readonly id: number;
  /** These stand for the path and for the text's beginning, and find a text that was edited. */
  readonly file?: number | undefined;
  readonly head?: number | undefined;
  readonly place: Place;
  /** Tells a round that got nowhere from one that was never played. */
  readonly rounds: number;
  /** In milliseconds since 1970. coinop 0.2 did not note it. */
  readonly movedAt?: number | undefined;
}

/** The books' part of what typing keeps. Each list has the latest last. */
export interface Books {
  readonly bookmarks?: readonly Bookmark[];
  readonly shelf?: readonly Shelved[];
}

export function readBookmarks(stored: unknown): Bookmark[] {
  const schema = () =>
    v.looseObject({
      id: v.number(),
      file: v.optional(v.number()),
      head: v.optional(v.number()),
      place: placeSchema(),
      rounds: v.number(),
      movedAt: v.optional(v.number()),
    });
  return itemsOf(stored, schema);
}

export function readShelf(stored: unknown): Shelved[] {
  const schema = () =>
    v.looseObject({
      id: v.number(),
      path: v.string(),
      title: v.string(),
      code: v.boolean(),
      raw: v.boolean(),
      start: v.number(),
      end: v.number(),
    });
  return itemsOf(stored, schema);
}

export function bookmarksIn(books: Books | undefined): Bookmark[] {
  return [...(books?.bookmarks ?? [])];
}

export function shelfIn(books: Books | undefined): Shelved[] {
  return [...(books?.shelf ?? [])];
}

export function bookmarkIn(profile: Books | undefined, id: number): Bookmark | undefined {
  return bookmarksIn(profile).find((bookmark) => bookmark.id === id);
}

function isSameBook(one: Shelved, other: Shelved): boolean {
  return one.id === other.id || one.path === other.path;
}

function shelfWith(profile: Books, book: Shelved | undefined): Shelved[] {
  const shelf = shelfIn(profile);
  if (!book) return shelf;
  return [...shelf.filter((other) => !isSameBook(book, other)), book];
}

function bookmarksWith(
  profile: Books,
  { excerpt }: Options,
  place: Place,
  played: number,
  movedAt: number,
) {
  const bookmarks = bookmarksIn(profile);
  if (!excerpt) return bookmarks;
  const { id, file, head } = excerpt;
  const rounds = (bookmarkIn(profile, id)?.rounds ?? 0) + played;
  const others = bookmarks.filter((bookmark) => bookmark.id !== id);
  return [...others, { ...bookmarkIn(profile, id), id, file, head, place, rounds, movedAt }].slice(
    -mostBookmarks,
  );
}

function placeReached({ phase, input, line, words }: State, start: Place, end: Place): Place {
  if (phase === "finished" && line?.trim() !== "") return end;
  const passed = words.slice(0, caretAfter(input).word);
  return { ...start, words: passed.filter(({ separator }) => separator !== "").length };
}

/** The members of the profile that belong to books, after a round. A failed look elsewhere moves nothing. */
export function learnBooks(profile: Books, state: State, at: number, book?: OpenBook): Books {
  const { options, phase } = state;
  const excerpt = phase === "failed" && book?.awayFromBookmark ? undefined : options.excerpt;
  const place = excerpt && placeReached(state, excerpt.start, excerpt.end);
  return {
    bookmarks: place ? bookmarksWith(profile, options, place, 1, at) : bookmarksIn(profile),
    shelf: shelfWith(profile, book?.shelved),
  };
}

export function withBookShelved<Whole extends Books>(profile: Whole, book: Shelved): Whole {
  return { ...profile, shelf: shelfWith(profile, book) };
}

/** The book's bookmark stays. */
export function withoutShelved<Whole extends Books>(profile: Whole, book: Shelved): Whole {
  return { ...profile, shelf: shelfIn(profile).filter((other) => !isSameBook(book, other)) };
}

/** With the bookmark at the start of a round's passage. */
export function withBookmarkAtStart<Whole extends Books>(
  profile: Whole,
  options: Options,
  at: number,
): Whole {
  if (!options.excerpt) return profile;
  return { ...profile, bookmarks: bookmarksWith(profile, options, options.excerpt.start, 0, at) };
}

/** Where a time is not known, the one that has seen more rounds is taken for the later. */
function movedLater(one: Bookmark, other: Bookmark): boolean {
  if (one.movedAt === undefined || other.movedAt === undefined) return one.rounds > other.rounds;
  return one.movedAt > other.movedAt;
}

/** Two homes' books. Of two bookmarks in one book, the one that moved last wins. */
export function mergeBooks(ours: Books, theirs: Books): Books {
  const marks = new Map(bookmarksIn(ours).map((mark) => [mark.id, mark]));
  const added = bookmarksIn(theirs).filter(({ id }) => !marks.has(id));
  for (const mark of bookmarksIn(theirs)) {
    const own = marks.get(mark.id);
    if (own && movedLater(mark, own)) marks.set(mark.id, mark);
  }
  const shelf = shelfIn(ours);
  const moreBooks = shelfIn(theirs).filter((book) => !shelf.some((kept) => isSameBook(book, kept)));
  // Two editions of a book have a bookmark each, and the later is the one that is found.
  const byTime = (one: Bookmark, other: Bookmark) => (one.movedAt ?? 0) - (other.movedAt ?? 0);
  return { bookmarks: [...added, ...marks.values()].sort(byTime), shelf: [...moreBooks, ...shelf] };
}
