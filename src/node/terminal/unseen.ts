import type { ReadStream } from "node:tty";
import { graphemes } from "../../text/graphemes.ts";

/** Ctrl+C and Ctrl+D. */
const quits = ["\x03", "\x04"];

/** Applies Backspace, Ctrl+W and Ctrl+U, as the terminal itself would have. */
function withErasures(line: string): string {
  let kept = "";
  for (const key of graphemes(line)) {
    if (key === "\x7f" || key === "\b") kept = graphemes(kept).slice(0, -1).join("");
    else if (key === "\x17") kept = kept.replace(/\S*\s*$/, "");
    else kept = key === "\x15" ? "" : kept + key;
  }
  return kept;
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
