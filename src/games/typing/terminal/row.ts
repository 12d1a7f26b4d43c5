// One row of the text, with what has been typed of it.

import { itemAt } from "../../../engine/lists.ts";
import { textWidth } from "../../../text/graphemes.ts";
import type { Span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import {
  characterLooks,
  closingMark,
  enterGlyph,
  entriesFrom,
  separatorLooks,
} from "../controls/looks.ts";
import { compareSpots, type Spot } from "../rules/spots.ts";
import type { Entry } from "../rules/state.ts";
import type { Word } from "../rules/words.ts";
import { textStyle, typedStyles, wordStyle } from "./looks.ts";

/** Where a position of a word is drawn. Those after it take a cell each, up to the next anchor. */
interface Anchor extends Spot {
  readonly x: number;
}

export interface Row {
  readonly start: Spot;
  /** Where the next row starts, if there is one. */
  readonly next: Spot | undefined;
  readonly indent: number;
  readonly anchors: readonly Anchor[];
  readonly text: readonly Span[];
  /** The typist's line. It is empty when typing over the text. */
  readonly copy: readonly Span[];
}

export interface Page {
  readonly words: readonly Word[];
  /** The input: the last entry of each word that has any. */
  readonly lastEntries: readonly Entry[];
  /** The last entry that a key made. */
  readonly latest: Entry | undefined;
  readonly caretWord: number;
  readonly width: number;
  readonly over: boolean;
}

type Spans = { text: string; style: Style }[];

/** A row that is being laid out, as far as the cell `x`. */
interface Draft {
  x: number;
  readonly anchors: Anchor[];
  readonly text: Spans;
  readonly copy: Spans;
}

/** Extra characters may run this far past the width, so that the word being typed does not jump. */
export const margin = 3;

const ascii = /^[!-~]*$/;
const openingMarks = new Set("«“「『（");

/** Adds to a line, in as few spans as will do. Only our own signs may be redrawn in ASCII. */
function append(line: Spans, text: string, style: Style): void {
  const own = text === enterGlyph ? style : style | Style.verbatim;
  const last = line[line.length - 1];
  if (last?.style === own) last.text += text;
  else if (text !== "") line.push({ text, style: own });
}

function padded(text: string, cells: number): string {
  return text + " ".repeat(cells - textWidth(text));
}

/** A word, with the next one if it is an opening mark that should not end a row. */
function keptTogether(words: readonly Word[], index: number): string {
  const { text, separator } = itemAt(words, index);
  return openingMarks.has(text) ? text + separator + (words[index + 1]?.text ?? "") : text;
}

/** Whether a word should open the next row: it does not fit in this one, but would fit in that. */
function wrapsAt(x: number, text: string, width: number): boolean {
  if (x + 2 * text.length <= width) return false;
  const cells = text.length > 8 * width ? text.length : textWidth(text);
  if (cells > width) return x >= width;
  return x + cells > (closingMark.test(text) ? width + margin - 1 : width);
}

/** Lays out in one step a word of ASCII with no slip in it, as nearly all are, and says if it did. */
function layAtOnce(draft: Draft, page: Page, index: number, word: Word): boolean {
  const { text } = word;
  const final = page.lastEntries[index];
  const typed = final?.spelt ?? "";
  const fits = draft.x + text.length < page.width + margin;
  if (!fits || word.separator !== " " || word.endsLine || !ascii.test(text)) return false;
  if (final && (final.slips > 0 || final.typed === "" || !text.startsWith(typed))) return false;
  const done = final?.ends ? `${typed} ` : typed;
  const style = wordStyle(word, index - page.caretWord, page.over);
  append(page.over ? draft.text : draft.copy, done, typedStyles.right);
  append(draft.text, `${text} `.slice(page.over ? done.length : 0), style);
  draft.anchors.push({ word: index, position: 0, x: draft.x });
  draft.x += text.length + 1;
  return true;
}

/** Lays out a word from a spot on. If the row fills up, it gives the spot that did not fit. */
function layByCharacter(draft: Draft, page: Page, from: Spot): Spot | undefined {
  const { words, over } = page;
  const word = itemAt(words, from.word);
  const final = page.lastEntries[from.word];
  const entries = entriesFrom(from, final);
  const typedLength = final ? final.position + (final.ends ? 0 : 1) : 0;
  const last = Math.max(word.characters.length, typedLength);
  const usual = wordStyle(word, from.word - page.caretWord, over);
  // The last word has no separator either, but the caret needs a cell after it.
  const runsOn = word.separator === "" && from.word < words.length - 1;
  for (let position = from.position; position <= last - (runsOn ? 1 : 0); position++) {
    const looks =
      position === last
        ? separatorLooks(word, final)
        : characterLooks(
            word.characters[position],
            entries[position - from.position],
            final,
            page.latest,
          );
    const above = over ? looks.due || looks.typed : looks.due;
    const below = over ? "" : looks.typed;
    const cells = Math.max(1, textWidth(above), textWidth(below));
    const overflows = draft.x + cells >= page.width + margin && draft.anchors.length > 0;
    if (position < last && overflows) return { word: from.word, position };
    draft.anchors.push({ word: from.word, position, x: draft.x });
    append(draft.text, padded(above, cells), textStyle(looks, usual, over));
    if (below) append(draft.copy, padded(below, cells), typedStyles[looks.verdict ?? "right"]);
    draft.x += cells;
  }
  return undefined;
}

export function layRow(page: Page, start: Spot): Row {
  const { words, width } = page;
  const indent = start.position === 0 ? Math.min(itemAt(words, start.word).indent, width >> 1) : 0;
  const draft: Draft = { x: indent, anchors: [], text: [], copy: [] };
  let next: Spot | undefined;
  for (let index = start.word; !next && index < words.length; index++) {
    const word = itemAt(words, index);
    const opens = index === start.word;
    const position = opens ? start.position : 0;
    if (
      !opens &&
      (words[index - 1]?.endsLine || wrapsAt(draft.x, keptTogether(words, index), width))
    ) {
      next = { word: index, position };
    } else if (position > 0 || !layAtOnce(draft, page, index, word)) {
      next = layByCharacter(draft, page, { word: index, position });
    }
  }
  return { start, next, indent, anchors: draft.anchors, text: draft.text, copy: draft.copy };
}

/** The cell of a row at which a spot is drawn, if the row holds it. */
export function cellOf({ anchors, next }: Row, spot: Spot): number | undefined {
  if (next && compareSpots(spot, next) >= 0) return undefined;
  const anchor = anchors.findLast((each) => compareSpots(each, spot) <= 0);
  return anchor?.word === spot.word ? anchor.x + spot.position - anchor.position : undefined;
}
