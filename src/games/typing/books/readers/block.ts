import { InputError } from "../../../../engine/input-error.ts";
import { grouped } from "../../../../text/phrases.ts";

/** A paragraph or a heading, on one line. */
export interface Block {
  readonly text: string;
  /** A heading's level, 1 being the highest. Undefined for a paragraph. */
  readonly level?: number | undefined;
  /** The entries of the book's own table of contents that lead here. */
  readonly entries?: readonly ContentsEntry[] | undefined;
  /** Whether the book says that its body begins here. */
  readonly opensBody?: boolean | undefined;
}

export interface ContentsEntry {
  readonly title: string;
  /** How deeply it is nested, from 1. */
  readonly level: number;
}

/** What every reader makes of its kind of file. */
export interface Document {
  readonly blocks: readonly Block[];
  readonly title?: string | undefined;
  /** Whether it is a published book, which has title pages and the like before its body. */
  readonly published?: boolean | undefined;
}

const mostBlocks = 1_000_000;

export function checkBlockCount(blocks: readonly unknown[], name: string): void {
  if (blocks.length > mostBlocks) {
    throw new InputError(`${name} has more than the limit of ${grouped(mostBlocks)} paragraphs.`);
  }
}

/** A row of stars or dashes between scenes is not typed. */
export function isOrnament(text: string): boolean {
  return /^[\s*\-_=~#.·•⁂—–+❦❧◆◇]*$/.test(text);
}
