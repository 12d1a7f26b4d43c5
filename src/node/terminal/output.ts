import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { StorageError } from "../../session/storage.ts";
import { wrap } from "../../text/layout.ts";
import { printable } from "../../text/printable.ts";
import { causeOf } from "../files/system-error.ts";

let isFile: boolean | undefined;

function toFile(): boolean {
  isFile ??= fstatSync(1).isFile();
  return isFile;
}

/** Node's stream does not notice when a disk that is filling takes only part of a write. */
function writeToFile(text: string): void {
  try {
    writeFileSync(1, text);
  } catch (error) {
    throw new StorageError(`the output is cut off: ${causeOf(error)}.`);
  }
}

/** Writes text that is already safe, and waits if the reader is behind. */
export async function write(text: string): Promise<void> {
  if (toFile()) writeToFile(text);
  else if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

const batchLength = 64 * 1024;

/** The same for pieces that are too many to join, or to write one by one. */
export async function writeAll(pieces: Iterable<string>, ending = ""): Promise<void> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece + ending;
    if (batch.length < batchLength) continue;
    await write(batch);
    batch = "";
  }
  await write(batch);
}

/** Prints lines with anything that a terminal would obey taken out. */
export function print(lines: readonly string[]): Promise<void> {
  return write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** The same for sentences, which a terminal would otherwise break in mid-word. */
export function say(lines: readonly string[]): Promise<void> {
  const width = process.stdout.columns || Infinity;
  return print(
    lines.flatMap((line) => (line.length > width ? wrap(printable(line), width) : line)),
  );
}

/** A warning or a failure, on standard error. */
export function complain(message: string): void {
  process.stderr.write(`coinop: ${message.split("\n").map(printable).join("\n")}\n`);
}
