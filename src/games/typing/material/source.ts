import type { Round } from "../../../contract/setup.ts";
import { InputError } from "../../../engine/input-error.ts";
import { baseName } from "../../../text/paths.ts";
import { printable } from "../../../text/printable.ts";
import type { Books } from "../books/bookmarks.ts";
import type { OpenBook } from "../books/open-book.ts";
import type { Options } from "../rules/options.ts";

/** What there is to type in one round, and where it is from. */
export type Material = Pick<
  Options,
  | "text"
  | "pool"
  | "punctuation"
  | "numbers"
  | "language"
  | "source"
  | "note"
  | "excerpt"
  | "code"
  | "paragraphs"
  | "headings"
  | "chapter"
> & { readonly book?: OpenBook | undefined };

/** Gives the material of one round after another. */
export type Source<Given = Material> = (round: Round<Books>) => Given | Promise<Given>;

/** How a text is to be taken. */
export interface Reading {
  readonly code?: boolean | undefined;
  /** The time limit, which the text should outlast. */
  readonly time?: number | undefined;
  /** The percentage at which to open a long text. */
  readonly from?: number | undefined;
  readonly chapter?: number | undefined;
  /** Whether a file is typed as it stands, markup and all. */
  readonly raw?: boolean | undefined;
  /** Whether it is one text among many that are drawn by chance, and so is not shelved. */
  readonly drawn?: boolean | undefined;
}

export function nothingToType(name: string): InputError {
  return new InputError(`${name} is empty: there is nothing in it to type.`);
}

/** What the screen calls a file. */
export function titleOf(path: string): string {
  return path === "-" ? "piped text" : printable(baseName(path));
}

/** Only a book has chapters and percentages. `instead` says what there is in its place. */
export function checkNoPlace(
  { chapter, from }: Pick<Reading, "chapter" | "from">,
  instead: string,
): void {
  if (chapter === undefined && from === undefined) return;
  const flag = chapter === undefined ? "--from" : "--chapter";
  throw new InputError(`${flag} opens a place in a book, but ${instead}.`);
}
