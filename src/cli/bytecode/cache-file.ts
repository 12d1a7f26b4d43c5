// A cache file is one line of JSON and then the bytecode of each piece, at the place that it gives.
import { readFileSync } from "node:fs";

interface Header {
  /** The build whose code this is. V8 itself compares only the length of the source. */
  readonly build: string;
  /** The kinds of start whose bytecode is in it. The build's own cache needs no more. */
  readonly starts: readonly string[] | "all";
  readonly pieces: Readonly<Record<string, [start: number, length: number, checksum: number]>>;
}

export interface CacheFile extends Header {
  readonly body: Buffer;
}

const blockBytes = 16;

function inWholeBlocks(length: number): number {
  return Math.ceil(length / blockBytes) * blockBytes;
}

/** A Fletcher sum over whole blocks. */
function fletcherSum(body: Buffer, start: number, length: number): number {
  const words = new Int32Array(body.buffer, body.byteOffset + start, inWholeBlocks(length) / 4);
  let sum = 1;
  let sumOfSums = 0;
  for (let at = 0, end = words.length; at < end; at += 4) {
    const block =
      (words[at] ?? 0) ^ (words[at + 1] ?? 0) ^ (words[at + 2] ?? 0) ^ (words[at + 3] ?? 0);
    sum = (sum + block) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  return Math.imul(sum, 31) ^ sumOfSums;
}

/**
 * V8 trusts bytecode, and dies of a damaged byte. A CRC is quickest, except in a Node that was built
 * without bytecode of its own, where merely loading zlib takes five times as long as the sum.
 */
function checksum(body: Buffer, start: number, length: number): number {
  if (!process.features.cached_builtins) return fletcherSum(body, start, length);
  return process.getBuiltinModule("node:zlib").crc32(body.subarray(start, start + length));
}

/** Undefined if the file is missing, is another build's, or has a damaged first line. */
export function readCacheFile(path: string, build: string): CacheFile | undefined {
  try {
    const bytes = readFileSync(path);
    const bodyStart = bytes.indexOf("\n") + 1;
    const header: Header = JSON.parse(bytes.toString("utf8", 0, bodyStart));
    const isWhole = header.build === build && header.starts && header.pieces;
    return isWhole ? { ...header, body: bytes.subarray(bodyStart) } : undefined;
  } catch {
    return undefined;
  }
}

/** A piece's bytecode, if the file has it undamaged. */
export function bytecodeIn({ pieces, body }: CacheFile, name: string): Buffer | undefined {
  const [start = 0, length = Infinity, expected] = pieces[name] ?? [];
  const fits = start % blockBytes === 0 && start + inWholeBlocks(length) <= body.length;
  if (!fits || body.byteOffset % 4 !== 0) return undefined;
  return checksum(body, start, length) === expected
    ? body.subarray(start, start + length)
    : undefined;
}

export function formatCacheFile(
  build: string,
  starts: Header["starts"],
  bytecode: ReadonlyMap<string, Buffer>,
): Buffer {
  const lengths = [...bytecode.values()].map(({ length }) => inWholeBlocks(length));
  const body = Buffer.alloc(lengths.reduce((total, length) => total + length, 0));
  const pieces: Record<string, [number, number, number]> = {};
  let start = 0;
  for (const [name, bytes] of bytecode) {
    bytes.copy(body, start);
    pieces[name] = [start, bytes.length, checksum(body, start, bytes.length)];
    start += inWholeBlocks(bytes.length);
  }
  const header = Buffer.from(JSON.stringify({ build, starts, pieces }));
  const firstLine = Buffer.alloc(inWholeBlocks(header.length + 1), " ");
  header.copy(firstLine);
  firstLine.write("\n", firstLine.length - 1);
  return Buffer.concat([firstLine, body]);
}
