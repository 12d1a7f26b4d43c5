// The books' part of typing's profile: `bookmarks` and `shelf`, each with the latest last.
import * as v from "valibot";
import { placeSchema } from "../rules/check-options.ts";
import type { Options, Place } from "../rules/options.ts";
import { caretAfter, type State } from "../rules/state.ts";
import { itemsOf, partOf } from "../stored.ts";
import type { Shelved } from "./open-book.ts";

const mostBookmarks = 200;
const mostShelved = 50;

export interface Bookmark {
  /** Stands for the whole text. Where `file` is missing, as in format 1, it stands for the path. */
  readonly id: number;
  /** These stand for the path and for the text's beginning, and find a text that was edited. */
  readonly file?: number | undefined;
  readonly head?: number | undefined;
  readonly place: Place;
  /** Tells a round that got nowhere from one that was never played. */
  readonly rounds: number;
}

export function bookmarksIn(profile: unknown): Bookmark[] {
  const schema = () =>
    v.object({
      id: v.number(),
      file: v.optional(v.number()),
      head: v.optional(v.number()),
      place: placeSchema(),
      rounds: v.number(),
    });
  return itemsOf(partOf(profile, "bookmarks"), schema);
}

export function shelfIn(profile: unknown): Shelved[] {
  const schema = () =>
    v.object({
      id: v.number(),
      path: v.string(),
      title: v.string(),
      code: v.boolean(),
      raw: v.boolean(),
      start: v.number(),
      end: v.number(),
    });
  return itemsOf(partOf(profile, "shelf"), schema);
}

export function bookmarkIn(profile: unknown, id: number): Bookmark | undefined {
  return bookmarksIn(profile).find((bookmark) => bookmark.id === id);
}

function isSameBook(one: Shelved, other: Shelved): boolean {
  return one.id === other.id || one.path === other.path;
}

function shelfWith(profile: unknown, book: Shelved | undefined): Shelved[] {
  const shelf = shelfIn(profile);
  if (!book) return shelf;
  return [...shelf.filter((other) => !isSameBook(book, other)), book].slice(-mostShelved);
}

function bookmarksWith(profile: unknown, { excerpt }: Options, place: Place, played: number) {
  const bookmarks = bookmarksIn(profile);
  if (!excerpt) return bookmarks;
  const { id, file, head } = excerpt;
  const rounds = (bookmarkIn(profile, id)?.rounds ?? 0) + played;
  const others = bookmarks.filter((bookmark) => bookmark.id !== id);
  return [...others, { id, file, head, place, rounds }].slice(-mostBookmarks);
}

function placeReached({ phase, input, line, words }: State, start: Place, end: Place): Place {
  if (phase === "finished" && line?.trim() !== "") return end;
  const passed = words.slice(0, caretAfter(input).word);
  return { ...start, words: passed.filter(({ separator }) => separator !== "").length };
}

/** The members of the profile that belong to books, after a round. */
export function learnBooks(profile: unknown, state: State, book?: Shelved) {
  const { options } = state;
  const place = options.excerpt && placeReached(state, options.excerpt.start, options.excerpt.end);
  return {
    bookmarks: place ? bookmarksWith(profile, options, place, 1) : bookmarksIn(profile),
    shelf: shelfWith(profile, book),
  };
}

/** The whole profile, with a book on the shelf. */
export function withBookShelved(profile: unknown, book: Shelved): unknown {
  return Object.assign({}, profile, { shelf: shelfWith(profile, book) });
}

/** The whole profile, without a book on its shelf. Its bookmark stays. */
export function withoutShelved(profile: unknown, book: Shelved): unknown {
  const shelf = shelfIn(profile).filter((other) => !isSameBook(book, other));
  return Object.assign({}, profile, { shelf });
}

/** The whole profile, with the bookmark at the start of a round's passage. */
export function withBookmarkAtStart(profile: unknown, options: Options): unknown {
  if (!options.excerpt) return profile;
  const bookmarks = bookmarksWith(profile, options, options.excerpt.start, 0);
  return Object.assign({}, profile, { bookmarks });
}

/** The same members of two homes' profiles, joined. Ours win. */
export function mergeBooks(ours: unknown, theirs: unknown) {
  const bookmarks = bookmarksIn(ours);
  const moreBookmarks = bookmarksIn(theirs).filter(({ id }) =>
    bookmarks.every((kept) => kept.id !== id),
  );
  const shelf = shelfIn(ours);
  const moreBooks = shelfIn(theirs).filter((book) => !shelf.some((kept) => isSameBook(book, kept)));
  return {
    bookmarks: [...moreBookmarks, ...bookmarks].slice(-mostBookmarks),
    shelf: [...moreBooks, ...shelf].slice(-mostShelved),
  };
}
