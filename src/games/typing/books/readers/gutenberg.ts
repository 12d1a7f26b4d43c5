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

/** A document without that header, the volunteers' credits and that licence, if it has them. */
export function withoutGutenberg(document: Document): Document {
  const { blocks } = document;
  const header = blocks.slice(0, longestHeader);
  if (!document.published && !header.some(namesIt)) return document;
  const start = header.findLastIndex(({ text }) => startMark.test(text));
  const rest = [
    ...partOf(blocks[start], (parts) => parts.at(-1), startMark),
    ...blocks.slice(start + 1),
  ];
  const end = rest.findIndex(hasEndMark);
  // A part of a long EPUB may hold the end of the licence and nothing else.
  if (start < 0 && end < 0) return isLicence(header) ? { ...document, blocks: [] } : document;
  const body =
    end < 0 ? rest : [...rest.slice(0, end), ...partOf(rest[end], (parts) => parts[0], endMark)];
  return {
    blocks: body.filter(({ text }, index) => index >= longestCredits || !credit.test(text)),
    title: titleIn(header.slice(0, start + 1)) ?? document.title,
    published: true,
  };
}
