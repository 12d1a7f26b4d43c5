// One row of the text, with what has been typed of it.
import { itemAt } from "../../../engine/lists.ts";
import { graphemeWidth } from "../../../text/graphemes.ts";
import type { Span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import type { Entry } from "../rules/state.ts";
import type { Word } from "../rules/words.ts";

export interface Spot {
  readonly word: number;
  readonly position: number;
}

/** A position of a word on the screen: a character, an extra one that was typed, or the separator. */
interface Slot extends Spot {
  readonly x: number;
  /** The text's character, or "" above an extra one. */
  readonly glyph: string;
}

export interface Row {
  readonly start: Spot;
  /** Where the next row starts, if there is one. */
  readonly next: Spot | undefined;
  readonly indent: number;
  readonly slots: readonly Slot[];
  readonly text: readonly Span[];
  /** The typist's line. It is empty when typing over the text. */
  readonly copy: readonly Span[];
}

export interface Page {
  readonly words: readonly Word[];
  /** The input, by word and position. */
  readonly entries: readonly (readonly Entry[])[];
  readonly caretWord: number;
  readonly width: number;
  readonly over: boolean;
}

/** Extra characters may run this far past the width, so that the word being typed does not jump. */
export const margin = 3;
const headingStyle = Style.accent | Style.bold;
const rightStyle = Style.good;
export const wrongStyle = Style.bad | Style.bold | Style.underline;

export const enterGlyph = "↵";

export function compareSpots(one: Spot, other: Spot): number {
  return one.word - other.word || one.position - other.position;
}

/** Adds a glyph to a line, in as few spans as will do. Only our own signs may be redrawn in ASCII. */
function append(
  line: { text: string; style: Style }[],
  glyph: string,
  cells: number,
  style: Style,
): void {
  const text = glyph + " ".repeat(cells - (glyph === "" ? 0 : graphemeWidth(glyph)));
  const own = glyph === enterGlyph ? style : style | Style.verbatim;
  const last = line.at(-1);
  if (last?.style === own) last.text += text;
  else line.push({ text, style: own });
}

interface Looks {
  /** The text's character, its separator's sign, or "". */
  readonly due: string;
  /** What stands beneath it. */
  readonly typed: string;
  readonly verdict: "right" | "wrong" | undefined;
}

/** What each position of a word shows. The last is its separator. */
function looksAt(word: Word, entries: readonly Entry[], position: number, last: number): Looks {
  const final = entries.at(-1);
  if (position === last) {
    const due = word.endsLine ? enterGlyph : " ";
    if (!final?.ends) return { due, typed: "", verdict: undefined };
    // A word that is too short or too long shows that already; a swapped space and Enter does not.
    if (final.typed !== word.separator) return { due, typed: "_", verdict: "wrong" };
    return { due, typed: due, verdict: final.right || due === " " ? "right" : "wrong" };
  }
  const due = word.characters[position] ?? "";
  const entry = entries[position];
  if (entry && !entry.ends) {
    return { due, typed: entry.typed, verdict: entry.right ? "right" : "wrong" };
  }
  return final?.ends
    ? { due, typed: "_", verdict: "wrong" }
    : { due, typed: "", verdict: undefined };
}

function textStyle(page: Page, word: number, { due, verdict }: Looks): Style {
  if (page.over && verdict) return verdict === "right" ? rightStyle : wrongStyle;
  if (due === enterGlyph) return Style.muted;
  if (itemAt(page.words, word).heading) return headingStyle;
  if (page.over || word < page.caretWord) return Style.muted;
  return word === page.caretWord ? Style.bold : Style.plain;
}

/** Whether a word should open the next row: it does not fit in this one, but would fit in that. */
function wrapsAt(x: number, { characters }: Word, width: number): boolean {
  if (characters.length > width) return x >= width;
  const cells = characters.reduce((total, character) => total + graphemeWidth(character), 0);
  return cells > width ? x >= width : x + cells > width;
}

export function layRow(page: Page, start: Spot): Row {
  const { words, width } = page;
  const opensLine = start.position === 0;
  const indent = opensLine ? Math.min(itemAt(words, start.word).indent, width >> 1) : 0;
  const row = { start, indent, slots: [] as Slot[], text: [] as Span[], copy: [] as Span[] };
  let x = indent;
  for (let index = start.word; index < words.length; index++) {
    const word = itemAt(words, index);
    const opens = index === start.word;
    if (!opens && (words[index - 1]?.endsLine || wrapsAt(x, word, width))) {
      return { ...row, next: { word: index, position: 0 } };
    }
    const entries = page.entries[index] ?? [];
    const last = Math.max(word.characters.length, entries.length - (entries.at(-1)?.ends ? 1 : 0));
    for (let position = opens ? start.position : 0; position <= last; position++) {
      const looks = looksAt(word, entries, position, last);
      const { due, typed, verdict } = looks;
      const above = page.over ? due || typed : due;
      const below = page.over ? "" : typed;
      const cells = Math.max(above ? graphemeWidth(above) : 1, below ? graphemeWidth(below) : 1);
      if (position < last && x + cells >= width + margin && row.slots.length > 0) {
        return { ...row, next: { word: index, position } };
      }
      row.slots.push({ word: index, position, x, glyph: due });
      append(row.text, above, cells, textStyle(page, index, looks));
      if (below) append(row.copy, below, cells, verdict === "right" ? rightStyle : wrongStyle);
      x += cells;
    }
  }
  return { ...row, next: undefined };
}
