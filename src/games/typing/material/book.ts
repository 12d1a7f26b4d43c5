import { seededRandom } from "../../../engine/random.ts";
import { bookmarkIn } from "../books/bookmarks.ts";
import type { Place } from "../rules/options.ts";
import { tidyText } from "../rules/words.ts";
import { passageEnd, skipWords, startNear } from "./passage.ts";
import { type Material, nothingToType, type Reading, type Source } from "./source.ts";

interface Book {
  readonly text: string;
  /** For messages. */
  readonly name: string;
  /** For the screen. */
  readonly title: string;
  /** What is the same about it from day to day, such as its path. */
  readonly identity: string;
}

const openingLength = 40;

function placeAt(text: string, at: number): Place {
  return at < text.length
    ? { at, opening: text.slice(at, at + openingLength), words: 0 }
    : { at: 0, opening: "", words: 0 };
}

/** Where a bookmark is now, in a text that may have been edited since. */
function offsetOf(text: string, { at, opening, words }: Place, code?: boolean): number {
  if (text.startsWith(opening, at)) return skipWords(text, at, words);
  const [nearest] = [text.lastIndexOf(opening, at), text.indexOf(opening, at)]
    .filter((offset) => offset >= 0)
    .sort((one, other) => Math.abs(one - at) - Math.abs(other - at));
  return nearest === undefined ? startNear(text, at, code) : skipWords(text, nearest, words);
}

/** The first passage from an offset on that has something to type. */
function passageFrom(text: string, offset: number, reading: Reading) {
  for (let start = offset; start < text.length; ) {
    const end = passageEnd(text, start, reading);
    const tidy = tidyText(text.slice(start, end), reading.code);
    if (tidy !== "") return { start, end, tidy };
    start = end;
  }
  return undefined;
}

/** A text passage by passage, from its bookmark. After its end it begins again. */
export function bookSource({ text, name, title, identity }: Book, reading: Reading): Source {
  const id = seededRandom(identity, "book").integer(0, 2 ** 32);
  let next = 0;
  let roundsSeen: number | undefined;

  return ({ index, profile }): Material => {
    // A finished round moves the bookmark. Otherwise the passage is skipped for this sitting only.
    const { place: mark, rounds } = bookmarkIn(profile, id) ?? {};
    if (mark && rounds !== roundsSeen) next = offsetOf(text, mark, reading.code);
    roundsSeen = rounds;
    if (index === 0 && reading.from !== undefined) {
      next = startNear(text, Math.floor((text.length * reading.from) / 100), reading.code);
    }

    const passage = passageFrom(text, next, reading) ?? passageFrom(text, 0, reading);
    if (!passage) throw nothingToType(name);
    const { start, end, tidy } = passage;
    next = end;
    if (start === 0 && end === text.length) return { text: tidy, source: title };
    return {
      text: tidy,
      source: `${title}, ${Math.floor((100 * start) / text.length)}% done`,
      note:
        start === 0 && mark?.opening === "" ? "You reached the end. It begins again." : undefined,
      excerpt: { id, start: placeAt(text, start), end: placeAt(text, end) },
    };
  };
}
