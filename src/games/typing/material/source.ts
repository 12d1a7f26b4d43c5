import type { Round } from "../../../contract/setup.ts";
import { InputError } from "../../../engine/input-error.ts";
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
>;

/** Gives the material of one round after another. */
export type Source = (round: Round) => Material | Promise<Material>;

/** How a text is to be taken. */
export interface Reading {
  readonly code?: boolean | undefined;
  /** The time limit, which the text should outlast. */
  readonly time?: number | undefined;
  /** The percentage at which to open a long text. */
  readonly from?: number | undefined;
}

export function nothingToType(name: string): InputError {
  return new InputError(`${name} is empty: there is nothing in it to type.`);
}
