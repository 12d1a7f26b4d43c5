// A cache file is one line of JSON and then the bytecode of each piece, at the place that it gives.
// V8 trusts bytecode and dies of a damaged byte, so each piece is there twice: comparing the copies
// takes a sixth of the time of a checksum, for which zlib must load or a loop must warm up.
import { closeSync, openSync, readSync } from "node:fs";

interface Header {
  /** The build whose code this is. V8 itself compares only the length of the source. */
  readonly build: string;
  /** The kinds of start whose bytecode is in it. The build's own cache needs no more. */
  readonly starts: readonly string[] | "all";
  readonly pieces: Readonly<Record<string, [start: number, length: number]>>;
}

export interface CacheFile extends Header {
  readonly path: string;
  /** Where the first line ends, from which the pieces' places are counted. */
  readonly bodyStart: number;
}

const longestHeader = 32 * 1024;

/** A start needs only a few of the pieces. What lies beyond the file's end reads as zeros. */
function readPart(path: string, start: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const file = openSync(path, "r");
  try {
    readSync(file, bytes, 0, length, start);
  } finally {
    closeSync(file);
  }
  return bytes;
}

/** Undefined if the file is missing, is another build's, or has a damaged first line. */
export function readCacheFile(path: string, build: string): CacheFile | undefined {
  try {
    const bytes = readPart(path, 0, longestHeader);
    const bodyStart = bytes.indexOf(10) + 1;
    const header: Header = JSON.parse(bytes.toString("utf8", 0, bodyStart));
    const isWhole = header.build === build && header.starts && header.pieces;
    return isWhole ? { ...header, path, bodyStart } : undefined;
  } catch {
    return undefined;
  }
}

/** A piece's bytecode, if the file still has it undamaged. */
export function bytecodeIn(file: CacheFile, name: string): Buffer | undefined {
  try {
    const [start = 0, length = 0] = file.pieces[name] ?? [];
    const copies = readPart(file.path, file.bodyStart + start, 2 * length);
    const bytecode = copies.subarray(0, length);
    return bytecode.equals(copies.subarray(length)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

export function formatCacheFile(
  build: string,
  starts: Header["starts"],
  bytecode: ReadonlyMap<string, Buffer>,
): Buffer {
  const pieces: Record<string, [number, number]> = {};
  const body: Buffer[] = [];
  let start = 0;
  for (const [name, bytes] of bytecode) {
    pieces[name] = [start, bytes.length];
    body.push(bytes, bytes);
    start += 2 * bytes.length;
  }
  return Buffer.concat([Buffer.from(`${JSON.stringify({ build, starts, pieces })}\n`), ...body]);
}
