import type { ReadStream } from "node:tty";
import { graphemes } from "../text/graphemes.ts";

/** Ctrl+C and Ctrl+D. */
const quits = ["\x03", "\x04"];

function withErasures(line: string): string {
  const kept: string[] = [];
  for (const character of graphemes(line)) {
    if (character === "\x7f" || character === "\b") kept.pop();
    else kept.push(character);
  }
  return kept.join("");
}

/**
 * The next of a keyboard's lines, typed with no echo. Node turns echo off only with raw mode,
 * which leaves erasing and quitting to us.
 */
export async function readUnseen(
  keyboard: ReadStream,
  lines: AsyncIterator<string, void>,
): Promise<IteratorResult<string, void>> {
  function watch(chunk: Buffer): void {
    if (quits.some((key) => chunk.includes(key))) keyboard.push(null);
  }
  keyboard.setRawMode(true);
  const pending = lines.next();
  keyboard.on("data", watch);
  try {
    const next = await pending;
    if (next.done || quits.some((key) => next.value.includes(key)))
      return { done: true, value: undefined };
    return { done: false, value: withErasures(next.value) };
  } finally {
    keyboard.off("data", watch);
    if (!keyboard.destroyed) keyboard.setRawMode(false);
  }
}
