import { closeSync, openSync, readFileSync, readSync } from "node:fs";

/** Fresh memory for each of a start's files would take longer than reading them. */
const room = Buffer.allocUnsafeSlow(2 ** 20);

/** A file's bytes, which the next call overwrites. */
export function readBriefly(path: string): Buffer {
  const file = openSync(path, "r");
  let length = 0;
  for (let read = -1; read !== 0; length += read) {
    read = readSync(file, room, length, room.length - length, length);
  }
  closeSync(file);
  return length < room.length ? room.subarray(0, length) : readFileSync(path);
}
