import * as v from "valibot";
import { itemsOf, partOf } from "../records/stored.ts";
import { placeSchema } from "../rules/check-options.ts";
import type { Place } from "../rules/options.ts";
import { caretAfter, type State } from "../rules/state.ts";

const mostBookmarks = 200;

function bookmarksIn(profile: unknown) {
  const schema = () => v.object({ id: v.number(), place: placeSchema(), rounds: v.number() });
  return itemsOf(partOf(profile, "bookmarks"), schema);
}

/** `rounds` tells a round that got nowhere from one that was never played. */
export function bookmarkIn(
  profile: unknown,
  id: number,
): { place: Place; rounds: number } | undefined {
  return bookmarksIn(profile).find((bookmark) => bookmark.id === id);
}

function bookmarksAfter(profile: unknown, { options, phase, input, line }: State) {
  const bookmarks = bookmarksIn(profile);
  if (!options.excerpt) return bookmarks;
  const { id, start, end } = options.excerpt;
  const rounds = (bookmarkIn(profile, id)?.rounds ?? 0) + 1;
  const typedThrough = phase === "finished" && line?.trim() !== "";
  const place = typedThrough ? end : { ...start, words: caretAfter(input).word };
  const others = bookmarks.filter((bookmark) => bookmark.id !== id);
  return [...others, { id, place, rounds }].slice(-mostBookmarks);
}

/** The members of the profile that belong to books, after a round. */
export function learnBooks(profile: unknown, state: State) {
  return { bookmarks: bookmarksAfter(profile, state) };
}

/** The same members of two homes' profiles, joined. Ours win. */
export function mergeBooks(ours: unknown, theirs: unknown) {
  const kept = bookmarksIn(ours);
  const added = bookmarksIn(theirs).filter(({ id }) => !kept.some((each) => each.id === id));
  return { bookmarks: [...added, ...kept].slice(-mostBookmarks) };
}
