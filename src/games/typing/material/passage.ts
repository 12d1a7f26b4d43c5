// Where a long text is cut. Blanks are not counted, so that they never move a cut.

import type { Book, Stretch } from "../books/book.ts";
import { cleanText } from "../rules/words.ts";
import { blockEnd } from "./code-blocks.ts";
import type { Reading } from "./source.ts";

/** In characters. */
const lengths = { prose: 300, code: 600, grace: 300, whole: 1000, most: 200_000, lookBack: 60_000 };
/** Characters a second: faster than any record allows. */
const fastest = 30;

export function isOnePassage(text: string): boolean {
  return text.length <= lengths.whole;
}

function endsSentence(piece: string): boolean {
  const abbreviated = /^["'“‘(]?(?:[A-Z]|Mrs?|Ms|Dr|St|Sra?|Mme|e\.g|i\.e)\.$/.test(piece);
  return !abbreviated && /[.!?。！？]["'’”)»」_]*$/.test(piece);
}

function endsLine(text: string, offset: number): boolean {
  const blanks = /[^\S\n]*\n/y;
  blanks.lastIndex = offset;
  return blanks.test(text);
}

/** Words, or parts of them in a script that has no spaces, with the offset after each. */
function* piecesFrom(text: string, start: number): Generator<{ piece: string; end: number }> {
  const pattern = /[^\s。！？]{1,100}[\u0300-\u036f\u3099\u309a]{0,9}[。！？」”]{0,9}|[。！？]/gu;
  pattern.lastIndex = start;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const piece = cleanText(found[0]);
    if (piece !== "") yield { piece, end: pattern.lastIndex };
  }
}

/** The headings that lie wholly or partly between two offsets. */
export function headingsIn({ headings }: Book, start: number, end: number): Stretch[] {
  return headings.filter((heading) => heading.end > start && heading.at < end);
}

/** A passage stops at the end of its chapter, unless the clock needs more or the text is a page. */
function limitFor({ text, chapters }: Book, start: number, { time }: Reading): number {
  if (time !== undefined || isOnePassage(text)) return text.length;
  return chapters.find(({ at }) => at > start + 1)?.at ?? text.length;
}

/** The end of the passage that begins at `start`: after a sentence or a block, if one ends in time. */
export function passageEnd(book: Book, start: number, reading: Reading): number {
  const { text } = book;
  const { code, time = 0 } = reading;
  const atBlock = code && time === 0 ? blockEnd(text, start) : undefined;
  if (atBlock !== undefined) return atBlock;
  const limit = limitFor(book, start, reading);
  const usual = code ? lengths.code : lengths.prose;
  const least = Math.min(lengths.most, Math.max(usual, time * fastest));
  let length = 0;
  let cut: number | undefined;
  const headings = headingsIn(book, start, start + 2 * (least + lengths.grace));
  for (const { piece, end } of piecesFrom(text, start)) {
    if (end > limit) break;
    // A text of no more than a page is typed whole, and so is the last page of a longer one.
    if (cut !== undefined && length > lengths.whole) return cut;
    length += piece.length + 1;
    if (cut !== undefined || length < least) continue;
    const inHeading = headings.some((heading) => heading.at < end && end <= heading.end);
    const endsUnit = code || book.paragraphs ? endsLine(text, end) : false;
    const breaks = !inHeading && (endsUnit || (!code && endsSentence(piece)));
    if (breaks || length >= least + lengths.grace) cut = end;
  }
  return limit;
}

/** The start of the passage before an offset. Cuts depend on where one begins, so it looks well back. */
export function passageBefore(book: Book, offset: number, reading: Reading): number {
  const chapter = book.chapters.findLast(({ at }) => at < offset - 1)?.at ?? 0;
  const farBack = offset - lengths.lookBack;
  let start = farBack > chapter ? startNear(book.text, farBack, reading.code) : chapter;
  for (;;) {
    const end = passageEnd(book, start, reading);
    if (end >= offset || book.text.slice(end, offset).trim() === "") return start;
    start = end;
  }
}

/** The offset after some more words. */
export function skipWords(text: string, start: number, count: number): number {
  const pattern = /\S+/g;
  pattern.lastIndex = start;
  for (let word = 0; word < count; word++) {
    if (!pattern.test(text)) return text.length;
  }
  return pattern.lastIndex;
}

/** The first start of a sentence or line that is near an offset, or else of a word. */
export function startNear(text: string, offset: number, code = false): number {
  if (offset === 0) return 0;
  let first: number | undefined;
  for (const { piece, end } of piecesFrom(text, offset)) {
    if (code ? endsLine(text, end) : endsSentence(piece)) return end;
    first ??= end;
    if (end > offset + lengths.grace) break;
  }
  return first ?? text.length;
}
