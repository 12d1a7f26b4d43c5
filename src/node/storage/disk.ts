import { constants, copyFileSync, readFileSync } from "node:fs";
import { writeFileSync } from "atomically";
import { errorCode } from "../files/system-error.ts";

export function isMissing(error: unknown): boolean {
  return errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR";
}

export function readIfThere(path: string): string | undefined {
  try {
    // Asking for "utf8" reads in small pieces, which takes twice as long on a large file.
    return readFileSync(path).toString();
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Writes a whole file, and its folder if need be. A kill leaves the old file or the new one. */
export function replaceFile(path: string, text: string): void {
  writeFileSync(path, text, { timeout: 0 });
}

/** Copies a file that could not be read before it is replaced, and returns the copy's path. */
export function keepDamaged(path: string): string {
  const copy = `${path}.damaged-${Date.now()}`;
  copyFileSync(path, copy, constants.COPYFILE_EXCL);
  return copy;
}
