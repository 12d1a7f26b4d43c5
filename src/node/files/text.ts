// Text for the commands, some of which take files that are over the usual limit.
import { decodeText, notBlank } from "../../session/files/decode.ts";
import { checkSize, mebibyte, usualMebibytes } from "../../session/files/size-limit.ts";
import { factsOf } from "./files.ts";
import { readBytes } from "./read-bytes.ts";

export { checkEncoding, decodeText } from "../../session/files/decode.ts";

const openingBytes = 64;

/** The limit in MiB for a file that is over the usual one, given how it opens. */
export type LargerLimit = (opening: string) => number | undefined;

const pipeName = "The piped text";

function limitFor(first: Buffer | undefined, larger: LargerLimit | undefined): number {
  return (first && larger?.(first.toString("utf8", 0, openingBytes))) ?? usualMebibytes;
}

/** A user's file, which may be blank. */
export function readAnyText(path: string, encoding?: string, larger?: LargerLimit): string {
  const size = factsOf(path)?.size ?? 0;
  if (size > usualMebibytes * mebibyte) {
    const opening = readBytes(path, () => openingBytes);
    checkSize(size, path, limitFor(opening, larger));
  }
  const bytes = readBytes(path, (first) => Math.max(size, limitFor(first, larger) * mebibyte) + 1);
  checkSize(bytes.length, path, limitFor(bytes, larger));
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
    chunks.push(chunk);
    checkSize(total, pipeName, limitFor(chunks[0], larger));
  }
  return notBlank(decodeText(Buffer.concat(chunks), pipeName, encoding), pipeName);
}
