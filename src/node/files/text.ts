import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../../engine/input-error.ts";
import { quoted } from "../../text/phrases.ts";
import { causeOf } from "./system-error.ts";

const usualMebibytes = 64;
const openingBytes = 64;

/** The limit in MiB for a file that is over the usual one, given how it opens. */
export type LargerLimit = (opening: string) => number | undefined;

const chunkBytes = 64 * 1024;

export const pipeName = "The piped text";

function checkSize(bytes: number, name: string, larger: () => number | undefined): void {
  const exceeds = (mebibytes: number) => bytes > mebibytes * 1024 * 1024;
  if (!exceeds(usualMebibytes)) return;
  const limit = larger() ?? usualMebibytes;
  if (exceeds(limit)) throw new InputError(`${name} is larger than the limit of ${limit} MiB.`);
}

function openingOf([first]: readonly Buffer[]): string {
  return first?.toString("utf8", 0, openingBytes) ?? "";
}

function readBytes(path: string, larger?: LargerLimit): Buffer {
  const file = openSync(path, "r");
  try {
    // A device or a named pipe has no size, and may have no end.
    const { size } = fstatSync(file);
    checkSize(size, path, () => {
      const opening = Buffer.alloc(openingBytes);
      readSync(file, opening, 0, openingBytes, 0);
      return larger?.(openingOf([opening]));
    });
    const chunks: Buffer[] = [];
    let total = 0;
    let buffer = Buffer.allocUnsafe(size || chunkBytes);
    for (let read = readSync(file, buffer); read > 0; read = readSync(file, buffer)) {
      total += read;
      checkSize(total, path, () => larger?.(openingOf(chunks)));
      chunks.push(buffer.subarray(0, read));
      buffer = read < buffer.length ? buffer.subarray(read) : Buffer.allocUnsafe(chunkBytes);
    }
    return chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  try {
    return legacyHookDecode(bytes, encoding);
  } catch {
    throw new InputError(
      `--encoding cannot be ${quoted(encoding)}. It takes a single-byte or Unicode encoding, such as windows-1252 or utf-16le.`,
    );
  }
}

export function checkEncoding(encoding: string): void {
  decodeAs(new Uint8Array(1), encoding);
}

/** Bytes as text with `\n` between its lines, or an InputError that says why they are not. */
export function decodeText(bytes: Uint8Array, name: string, encoding = "utf-8"): string {
  const text = decodeAs(bytes, encoding).replace(/\r\n?/g, "\n");
  if (text.includes("\0")) {
    throw new InputError(`${name} is binary, not text. If it is UTF-16, add --encoding utf-16le.`);
  }
  const undecoded = text.indexOf("\ufffd");
  if (undecoded >= 0) {
    const line = text.slice(0, undecoded).split("\n").length;
    throw new InputError(
      `${name}, line ${line}: the bytes do not decode as ${encoding}. Name the encoding with --encoding, such as --encoding windows-1252.`,
    );
  }
  return text;
}

function notBlank(text: string, name: string): string {
  if (!/\S/.test(text)) throw new InputError(`${name} is empty.`);
  return text;
}

/** A user's file, which may be blank. */
export function readAnyText(path: string, encoding?: string, larger?: LargerLimit): string {
  let bytes: Buffer;
  try {
    bytes = readBytes(path, larger);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
  return decodeText(bytes, path, encoding);
}

export function readText(path: string, encoding?: string, larger?: LargerLimit): string {
  return notBlank(readAnyText(path, encoding, larger), path);
}

export async function readPipedText(encoding?: string, larger?: LargerLimit): Promise<string> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of process.stdin) {
    total += chunk.length;
    checkSize(total, pipeName, () => larger?.(openingOf(chunks)));
    chunks.push(chunk);
  }
  return notBlank(decodeText(Buffer.concat(chunks), pipeName, encoding), pipeName);
}
