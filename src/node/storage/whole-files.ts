import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "../files/system-error.ts";

/** Windows refuses to replace a file for as long as a scanner or a sync program has it open. */
const retryMilliseconds = process.platform === "win32" ? 2000 : 0;

/** A younger temporary file may belong to another running game. */
const abandonedMilliseconds = 10_000;

/** What a read gives, or undefined if its file or folder is missing. */
export function ifThere<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

export function readIfThere(path: string): string | undefined {
  // Asking for "utf8" reads in small pieces, which takes twice as long on a large file.
  return ifThere(() => readFileSync(path).toString());
}

/** Writes a whole file, and its folder if need be. A kill leaves the old file or the new one. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  // It takes a while to set itself up, and a first frame writes nothing.
  const { writeFileSync }: typeof import("atomically") = require("atomically");
  writeFileSync(path, contents, { timeout: retryMilliseconds });
}

export function isTemporary(name: string): boolean {
  return /\.tmp-\d{10}[0-9a-f]{6}$/.test(name);
}

/** Removes what `replaceFile` left in a folder when it was killed. */
export function sweepTemporaryFiles(folder: string): void {
  for (const name of (ifThere(() => readdirSync(folder)) ?? []).filter(isTemporary)) {
    const path = join(folder, name);
    const changedAt = ifThere(() => statSync(path).mtimeMs) ?? Infinity;
    if (changedAt < Date.now() - abandonedMilliseconds) rmSync(path, { force: true });
  }
}
