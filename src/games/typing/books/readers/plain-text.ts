import { joinUnspacedLines } from "../../rules/unspaced.ts";
import { type Block, checkBlockCount, type Document, isOrnament } from "./block.ts";
import { openingBlocks, withoutGutenberg } from "./gutenberg.ts";
import {
  headingLevel,
  isContents,
  isTitleUnder,
  longestHeading,
  looksLikeTitle,
  namedLevel,
  withoutListedHeadings,
  withTitle,
} from "./plain-headings.ts";
import { titleOpening } from "./titles.ts";

/** No one wraps lines that are longer, so such a line ends its paragraph. */
const longestWrappedLine = 130;
/** A longer stretch without a blank line is from a text that marks its paragraphs otherwise. */
const longestParagraph = 5000;

const longestUnwrappedHeading = 55;
const longestNote = 8000;

const noteOpening = /^\[(?:Illustration|Footnote|Sidenote|Transcriber|Picture|Image)/i;
const marks = /\[(?:\d{1,3}|[A-Z*†]|(?:Illustration|Sidenote|Footnote|Pg |Page )[^[\]]{0,2000})\]/g;

/** Without `_italics_`, footnote marks and notes of illustrations. A `snake_case` name stays. */
function withoutMarks(text: string): string {
  // An index such as `items[0]` is no footnote mark, but no footnote is numbered 0.
  const unmarked = text.includes("[")
    ? text.replace(marks, (mark) => (mark === "[0]" ? mark : ""))
    : text;
  if (!unmarked.includes("_")) return unmarked;
  return unmarked.replace(/(?<![\w\u00c0-\u1fff])_(?=[^\s_])([^_]+)_(?![\w\u00c0-\u1fff])/g, "$1");
}

/** The paragraphs of a stretch in which lines, indents or headings do the work of blank lines. */
function* paragraphsOf(stretch: string): Generator<string> {
  let start = 0;
  let wasIndented = true;
  for (let at = 0; at < stretch.length; ) {
    const found = stretch.indexOf("\n", at);
    const end = found < 0 ? stretch.length : found;
    const line = stretch.slice(at, end);
    const isHeading = namedLevel(line.trim()) !== undefined;
    const isIndented = /^\s/.test(line);
    if (at > start && (isHeading || (isIndented && !wasIndented))) {
      yield stretch.slice(start, at);
      start = at;
    }
    at = end + 1;
    wasIndented = isIndented;
    if (isHeading || line.length > longestWrappedLine || line.startsWith("\u3000")) {
      yield stretch.slice(start, end);
      start = at;
    }
  }
  yield stretch.slice(start);
}

function splitStretch(stretch: string): Iterable<string> {
  const firstBreak = stretch.indexOf("\n");
  if (firstBreak < 0) return [stretch];
  if (firstBreak > longestWrappedLine || stretch.length > longestParagraph)
    return paragraphsOf(stretch);
  const isWrapped = firstBreak > longestUnwrappedHeading;
  if (isWrapped || namedLevel(stretch.slice(0, firstBreak).trim()) === undefined) return [stretch];
  const [, ...more] = stretch.split("\n").map((line) => line.trim());
  if (isContents(stretch.split("\n"))) return [];
  const isOneHeading = stretch.length <= longestHeading && more.length <= 2;
  return isOneHeading && more.every(looksLikeTitle) ? [stretch] : paragraphsOf(stretch);
}

function asOneLine(lines: string): string {
  return withoutMarks(joinUnspacedLines(lines).replaceAll("\n", " ")).trim();
}

function addParagraph(blocks: Block[], paragraph: string, setApart: boolean): void {
  const isShort = paragraph.length <= longestHeading;
  const underline = isShort ? /\n *(={3,}|-{3,})$/.exec(paragraph) : null;
  const lines = underline ? paragraph.slice(0, underline.index) : paragraph;
  const text = asOneLine(lines);
  const last = blocks.at(-1);
  if (isOrnament(text)) return;
  if (!isShort) blocks.push({ text });
  else if (last && isTitleUnder(last, text)) {
    blocks[blocks.length - 1] = withTitle(last, text);
  } else {
    const underlined = underline ? (underline[1]?.startsWith("=") ? 2 : 3) : undefined;
    blocks.push({ text, level: headingLevel(text, setApart) ?? underlined });
  }
}

/** Where a note in brackets ends, if one opens a paragraph. It may span several. */
function noteEnd(text: string, start: number): number | undefined {
  if (text[start] !== "[" || !noteOpening.test(text.slice(start, start + 20))) return undefined;
  let depth = 0;
  for (const { 0: bracket, index } of text.slice(start, start + longestNote).matchAll(/[[\]]/g)) {
    depth += bracket === "[" ? 1 : -1;
    if (depth === 0) return start + index + 1;
  }
  return undefined;
}

/**
 * Most of a book is runs of paragraphs that can be no heading, note or mark of Project Gutenberg's:
 * they begin as none of those does, and end as a sentence does. They need only their lines joined.
 */
function proseRuns(): RegExp {
  const mostLines = Math.floor(longestParagraph / (longestWrappedLine + 1));
  // Counting characters eight at a time takes half as long.
  const mostEights = Math.floor(longestWrappedLine / 8) - 1;
  const line = `(?:${"[^\\n]".repeat(8)}){0,${mostEights}}[^\\n]{1,8}`;
  const lines = `(?:${line}(?:\\n(?=[^\\S\\n]*\\S)${line}){1,${mostLines - 1}}|[^\\n]+)`;
  const opening = `(?![\\s[_*]|\\W{0,3}End of|${titleOpening})`;
  return new RegExp(`(?:${opening}${lines}(?<=[.!?,;:"”’'»“。])\\n\\n(?=\\S)){1,50}`, "iy");
}

/** As `readPlainText`, but runs of prose are left as they are written, for `tidied` to finish. */
export function skimPlainText(written: string, name: string): Document {
  const text = written.trim();
  const blocks: Block[] = [];
  const gap = /\n[^\S\n]*\n\s*/g;
  const prose = proseRuns();
  let setApart = true;
  for (let next = 0; next < text.length; ) {
    const mayBeTitle = setApart || blocks.at(-1)?.level !== undefined;
    prose.lastIndex = next;
    if (!mayBeTitle && blocks.length >= openingBlocks && prose.test(text)) {
      blocks.push({ text: text.slice(next, prose.lastIndex - 1) });
      next = prose.lastIndex;
      continue;
    }
    const start = noteEnd(text, next) ?? next;
    gap.lastIndex = start;
    const found = gap.exec(text);
    const end = found?.index ?? text.length;
    for (const paragraph of splitStretch(text.slice(start, end))) {
      addParagraph(blocks, paragraph, setApart);
      checkBlockCount(blocks, name);
    }
    next = found ? gap.lastIndex : text.length;
    setApart = next - end > 2 && text.slice(end, next).split("\n", 4).length > 3;
  }
  const document = withoutGutenberg({ blocks });
  return { ...document, blocks: withoutListedHeadings(document.blocks) };
}

/** Blocks with each run of prose made into its paragraphs. Only a run has line breaks. */
export function tidied(blocks: readonly Block[], name: string): Block[] {
  const paragraphs: Block[] = [];
  for (const block of blocks) {
    if (!block.text.includes("\n")) {
      paragraphs.push(block);
      continue;
    }
    for (const text of block.text.split("\n\n").map(asOneLine)) {
      if (!isOrnament(text)) paragraphs.push({ text });
    }
    checkBlockCount(paragraphs, name);
  }
  return paragraphs;
}

export function readPlainText(text: string, name: string): Document {
  const document = skimPlainText(text, name);
  return { ...document, blocks: tidied(document.blocks, name) };
}
