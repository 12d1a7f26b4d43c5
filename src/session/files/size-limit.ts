import { InputError } from "../../engine/input-error.ts";
import type { FileSystem } from "./file-system.ts";

export const mebibyte = 1024 * 1024;
export const usualMebibytes = 64;

export function checkSize(bytes: number, name: string, mebibytes = usualMebibytes): void {
  if (bytes > mebibytes * mebibyte) {
    throw new InputError(`${name} is larger than the limit of ${mebibytes} MiB.`);
  }
}

export async function readWithinLimit(system: FileSystem, path: string): Promise<Uint8Array> {
  checkSize(system.facts(path)?.size ?? 0, path);
  // A device or a named pipe has no size, and may have no end.
  const bytes = await system.read(path, usualMebibytes * mebibyte + 1);
  checkSize(bytes.length, path);
  return bytes;
}
