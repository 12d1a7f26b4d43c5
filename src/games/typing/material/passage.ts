// Where a long text is cut. Blanks are not counted, so that they never move a cut.
import { cleanText } from "../rules/words.ts";
import type { Reading } from "./source.ts";

/** In characters. */
const lengths = { prose: 300, code: 600, grace: 300, whole: 1000, most: 200_000 };
/** Characters a second: faster than any record allows. */
const fastest = 30;

function endsSentence(piece: string): boolean {
  const abbreviated = /^(?:[A-Z]|Mrs?|Ms|Dr|St|Sra?|Mme|e\.g|i\.e)\.$/.test(piece);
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

/** The end of the passage that begins at `start`: after a sentence or a line, if one ends in time. */
export function passageEnd(text: string, start: number, { code, time = 0 }: Reading): number {
  const usual = code ? lengths.code : lengths.prose;
  const least = Math.min(lengths.most, Math.max(usual, time * fastest));
  let length = 0;
  let cut: number | undefined;
  for (const { piece, end } of piecesFrom(text, start)) {
    // A text of no more than a page is typed whole, and so is the last page of a longer one.
    if (cut !== undefined && length > lengths.whole) return cut;
    length += piece.length + 1;
    if (cut !== undefined || length < least) continue;
    const breaks = code ? endsLine(text, end) : endsSentence(piece);
    if (breaks || length >= least + lengths.grace) cut = end;
  }
  return text.length;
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
