// Project Gutenberg wraps each book in a header and a licence, in every format that it offers.
import type { Block, Document } from "./block.ts";

const startMark =
  /\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG[^*]*\*{0,3}|\*END\*? ?THE SMALL PRINT![^*]*\*(?:END\*)?/i;
const endMark =
  /\*{3} ?END OF (?:THE|THIS) PROJECT GUTENBERG|^\W{0,3}End of (?:the |this )?Project Gutenberg/i;
const credit =
  /^\W?(?:produced by|(?:this )?e-?(?:text|book) (?:was )?(?:prepared|produced)|transcribed (?:by|from)|(?:original )?transcriber['’]?s notes?|note: project gutenberg)/i;

/** The header and the credits lie within so many blocks of where they may begin. */
const longestHeader = 300;
const longestCredits = 12;
/** Any further books in one file keep their headers, since each costs a copy of the rest. */
const mostBooks = 200;
/** After so many blocks there is nothing to look for but the closing mark. */
export const openingBlocks = longestHeader + longestCredits;

function namesIt({ text }: Block): boolean {
  return /project gutenberg/i.test(text);
}

/** Only a mark with stars can stand late in a block, which spares a search of the whole book. */
function hasEndMark({ text }: Block): boolean {
  return endMark.test(text.includes("***") ? text : text.slice(0, 50));
}

function isLicence(blocks: readonly Block[]): boolean {
  const naming = blocks.filter(({ text }) => /Project Gutenberg(?:-tm|™)/.test(text));
  return naming.length >= 5 && naming.length * 4 > blocks.length;
}

function titleIn(header: readonly Block[]): string | undefined {
  const titles = header.map(({ text }) => /^Title: (.+?)(?: Author: .*)?$/.exec(text)?.[1]);
  return titles.find((title) => title !== undefined);
}

/** A mark may share its paragraph with the book's first or last words. */
function partOf(
  block: Block | undefined,
  side: (parts: string[]) => string | undefined,
  mark: RegExp,
): Block[] {
  const text = block && side(block.text.split(mark))?.trim();
  return text ? [{ text }] : [];
}

/** The book whose opening mark is in a block, and whatever follows its closing mark if it has one. */
function bookAt(blocks: readonly Block[], start: number): [Block[], Block[] | undefined] {
  const rest = partOf(blocks[start], (parts) => parts.at(-1), startMark).concat(
    blocks.slice(start + 1),
  );
  const end = rest.findIndex(hasEndMark);
  const body =
    end < 0 ? rest : rest.slice(0, end).concat(partOf(rest[end], (parts) => parts[0], endMark));
  const opening = body.slice(0, longestCredits).filter(({ text }) => !credit.test(text));
  return [opening.concat(body.slice(longestCredits)), end < 0 ? undefined : rest.slice(end + 1)];
}

/** A document without that header, the volunteers' credits and that licence, if it has them. */
export function withoutGutenberg(document: Document): Document {
  const { blocks } = document;
  const header = blocks.slice(0, longestHeader);
  if (!document.published && !header.some(namesIt)) return document;
  const first = header.findIndex(({ text }) => startMark.test(text));
  const firstEnd = header.findIndex((block, index) => index > first && hasEndMark(block));
  const opening = firstEnd < 0 ? header : header.slice(0, firstEnd);
  const start = opening.findLastIndex(({ text }) => startMark.test(text));
  const [body, after] = bookAt(blocks, start);
  // A part of a long EPUB may hold the end of the licence and nothing else.
  if (start < 0 && !after) return isLicence(header) ? { ...document, blocks: [] } : document;
  const books = [body];
  // Several books may have been joined into one file.
  for (let rest = after; rest; ) {
    const next = rest.findIndex(({ text }) => startMark.test(text));
    if (next < 0) break;
    const [more, beyond] = bookAt(rest, next);
    books.push(more);
    rest = books.length < mostBooks ? beyond : undefined;
    if (beyond && !rest) books.push(beyond);
  }
  return {
    blocks: books.flat(),
    title: titleIn(header.slice(0, start + 1)) ?? document.title,
    published: true,
  };
}
