// A long plain text is skimmed for its chapters, and each is tidied when it is reached.
import { itemAt } from "../../../engine/lists.ts";
import { bookFrom, outlineOf } from "./book.ts";
import type { Document } from "./readers/block.ts";
import { readPlainText, skimPlainText, tidied } from "./readers/plain-text.ts";
import { type Portion, type Volume, wholeVolume } from "./volume.ts";

/** In characters. */
const sizes = { readWhole: 300_000, portion: 100_000 };

/** Where a portion begins. */
interface Cut {
  readonly block: number;
  readonly at: number;
}

function skimmedVolume(document: Document, name: string): Volume {
  const { blocks } = document;
  const { title, body, chapters } = outlineOf(document);
  const openings = new Set([body, ...chapters.map(({ at }) => at)]);
  const cuts: Cut[] = [];
  let length = 0;
  for (const [block, { text }] of blocks.entries()) {
    const sinceCut = length - (cuts.at(-1)?.at ?? -Infinity);
    if (openings.has(length) || sinceCut > sizes.portion) cuts.push({ block, at: length });
    length += text.length + 1;
  }
  const portions = new Map<number, Portion>();

  function portionNumbered(index: number): Portion {
    const [{ block, at }, next] = [itemAt(cuts, index), cuts[index + 1]];
    const book = {
      ...bookFrom({ blocks: tidied(blocks.slice(block, next?.block), name) }),
      chapters: [],
    };
    const portion = { book, start: at, size: (next?.at ?? length) - at };
    portions.set(index, portion);
    return portion;
  }

  function portionAt(offset: number): Portion {
    for (let index = cuts.findLastIndex(({ at }) => at <= offset); ; index++) {
      const portion = portions.get(index) ?? portionNumbered(index);
      if (portion.book.text !== "" || index === cuts.length - 1) return portion;
    }
  }

  return { title, length, body, chapters, portionAt };
}

export function openPlainText(text: string, name: string, whole: boolean): Volume {
  if (whole || text.length <= sizes.readWhole)
    return wholeVolume(bookFrom(readPlainText(text, name)));
  const document = skimPlainText(text, name);
  return document.blocks.length > 0
    ? skimmedVolume(document, name)
    : wholeVolume(bookFrom(document));
}
