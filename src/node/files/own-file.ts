import { closeSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { InputError } from "../../engine/input-error.ts";
import { causeOf } from "./system-error.ts";

/** A kind of file that coinop writes where the user says. */
export interface OwnKind {
  /** As a message says it: `a replay`. */
  readonly name: string;
  /** Whether a file that begins so is one. */
  opens(opening: string): boolean;
}

const openingBytes = 4096;

function holdsSomethingElse(path: string, kind: OwnKind): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const opening = Buffer.alloc(openingBytes);
  const file = openSync(path, "r");
  const length = readSync(file, opening);
  closeSync(file);
  return !kind.opens(opening.toString("utf8", 0, length));
}

/** Writes a file, and replaces only one of the same kind. A failure is an InputError. */
export function writeOwnFile(path: string, contents: string | Uint8Array, kind: OwnKind): void {
  try {
    if (holdsSomethingElse(path, kind)) throw new Error(`it exists, and is not ${kind.name}`);
    writeFileSync(path, contents);
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}
