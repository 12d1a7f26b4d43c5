// How a book is known again, and a bookmark found in it, after a move or an edit.
import { seededRandom } from "../../../engine/random.ts";
import { fingerprint } from "../../../text/fingerprint.ts";
import { type Bookmark, type Books, bookmarksIn } from "../books/bookmarks.ts";
import { type Portion, portionsFrom, toLocal, toVolume, type Volume } from "../books/volume.ts";
import type { Place } from "../rules/options.ts";
import { skipWords, startNear } from "./passage.ts";

/** The numbers that stand for a book's text, its path and its beginning. */
export interface Identity {
  readonly id: number;
  readonly file: number;
  readonly head: number;
}

const openingLength = 40;
const sampleLength = 500;
const samples = 16;

function numberFor(text: string): number {
  return seededRandom(text, "book").integer(0, 2 ** 32);
}

/** Samples stand for the whole text, which would take too long to go through. */
export function identityOf(volume: Volume, pathOrOpening: string): Identity {
  const portion = volume.portionAt(volume.body);
  const { text } = portion.book;
  const sampleAt = (at: number) => text.slice(at, at + sampleLength);
  const spread = Array.from({ length: samples }, (_, index) =>
    sampleAt(Math.floor((text.length * index) / samples)),
  );
  return {
    id: numberFor(`${volume.length} ${fingerprint(spread.join(""))}`),
    file: numberFor(pathOrOpening),
    head: numberFor(sampleAt(toLocal(portion, volume.body))),
  };
}

/** After the end comes a place with no opening. */
export function placeAt(volume: Volume, at: number): Place {
  if (at >= volume.length) return { at: 0, opening: "", words: 0 };
  const portion = volume.portionAt(at);
  const local = toLocal(portion, at);
  return { at, opening: portion.book.text.slice(local, local + openingLength), words: 0 };
}

/** The first start of a sentence or a line that is near an offset. */
export function startAround(volume: Volume, offset: number, code: boolean | undefined): number {
  const portion = volume.portionAt(offset);
  return toVolume(portion, startNear(portion.book.text, toLocal(portion, offset), code));
}

function nearestTo(at: number, offsets: readonly number[]): number | undefined {
  return offsets
    .filter((offset) => offset >= 0)
    .sort((one, other) => Math.abs(one - at) - Math.abs(other - at))[0];
}

/** A bookmark from coinop 0.2 has `103` where the text now has `10^3`. */
function wordPattern(word: string): string {
  return word.replace(/(?<=.)\d/g, "[\\^_]?$&");
}

/** It also has `he mill` where the text now has its decorated initial. */
function withItsInitial(text: string, offset: number): number {
  const around = text.slice(Math.max(0, offset - 3), offset + 1);
  const [initial = ""] = /(?<=^|\n)["“‘'«]?\p{Lu}(?=\p{L}$)/u.exec(around) ?? [];
  return offset - initial.length;
}

/** Where the same words stand, whatever is between them: a bookmark may be from the file's markup. */
function findWords(text: string, opening: string, near: number): number | undefined {
  const words = opening.replace(/<[^<>]*>?|&\w+;|\[\w+\]/g, " ").match(/[\p{L}\p{N}]+/gu) ?? [];
  if (words.length < 3) return undefined;
  const pattern = new RegExp(
    `["'“‘(]?${words.map(wordPattern).join("[^\\p{L}\\p{N}]{0,200}")}`,
    "gu",
  );
  let before = -1;
  let found = pattern.exec(text);
  for (; found && found.index < near; found = pattern.exec(text)) before = found.index;
  return nearestTo(near, [before, found?.index ?? -1]);
}

function findOpening(text: string, opening: string, near: number): number | undefined {
  if (text.startsWith(opening, near)) return near;
  const exact = nearestTo(near, [text.lastIndexOf(opening, near), text.indexOf(opening, near)]);
  return nearestTo(near, [exact ?? -1, findWords(text, opening, near) ?? -1]);
}

export interface Lookup {
  readonly volume: Volume;
  readonly identity: Identity;
  readonly code: boolean | undefined;
  /** The length of the file's text with its markup, in which format 1 counted its offsets. */
  readonly fileLength: number | undefined;
}

function* nearestFirst(volume: Volume, near: number): Generator<Portion> {
  const nearest = volume.portionAt(near);
  yield nearest;
  for (const portion of portionsFrom(volume, 0)) {
    if (portion !== nearest) yield portion;
  }
}

function offsetOf(
  mark: Bookmark,
  { volume, identity, code, fileLength }: Lookup,
): number | undefined {
  const { length, body } = volume;
  const { at, opening, words } = mark.place;
  const isOld = mark.file === undefined;
  const sameFile = (mark.file ?? mark.id) === identity.file;
  const sameHead = mark.head === identity.head;
  if (mark.id !== identity.id && !sameFile && !sameHead) return undefined;
  const isSurelyIt = mark.id === identity.id || (sameFile && (isOld || sameHead));
  if (opening === "") return isSurelyIt ? length : undefined;
  const near = isOld ? Math.floor((at * length) / (fileLength ?? length)) : at;
  for (const portion of nearestFirst(volume, near)) {
    const { text } = portion.book;
    const found = findOpening(text, opening, toLocal(portion, near));
    if (found !== undefined)
      return toVolume(portion, skipWords(text, withItsInitial(text, found), words));
  }
  if (!isSurelyIt) return undefined;
  // The words at the bookmark have changed, but the first few of them may still be there.
  const portion = volume.portionAt(near);
  const found = findWords(
    portion.book.text,
    opening.slice(0, openingLength / 2),
    toLocal(portion, near),
  );
  const offset = found === undefined ? undefined : toVolume(portion, found);
  const isNear = offset !== undefined && Math.abs(offset - near) < length / 20;
  return isNear ? offset : Math.max(body, startAround(volume, near, code));
}

/** The offset of the latest bookmark that belongs to a book: the volume's length, if it is finished. */
export function findBookmark(profile: Books | undefined, lookup: Lookup): number | undefined {
  for (const mark of bookmarksIn(profile).reverse()) {
    const offset = offsetOf(mark, lookup);
    if (offset !== undefined) return offset;
  }
  return undefined;
}
