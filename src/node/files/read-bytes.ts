import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { InputError } from "../../engine/input-error.ts";
import { causeOf } from "./system-error.ts";

const chunkBytes = 64 * 1024;

/** Runs a call on the disk, and puts its failure into words. */
export function reading<Value>(path: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** A file's first bytes. How many at most may depend on the first of them, once they are read. */
export function readBytes(path: string, most: (first: Buffer | undefined) => number): Buffer {
  return reading(path, () => {
    const file = openSync(path, "r");
    try {
      const chunks: Buffer[] = [];
      let total = 0;
      // A device or a named pipe has no size. A spare byte is room for the read that finds the end.
      let buffer = Buffer.allocUnsafe(
        Math.min((fstatSync(file).size || chunkBytes) + 1, most(undefined)),
      );
      for (let room = most(undefined); room > 0; room = most(chunks[0]) - total) {
        const read = readSync(file, buffer.subarray(0, room));
        if (read === 0) break;
        total += read;
        chunks.push(buffer.subarray(0, read));
        buffer = read < buffer.length ? buffer.subarray(read) : Buffer.allocUnsafe(chunkBytes);
      }
      return chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
    } finally {
      closeSync(file);
    }
  });
}
