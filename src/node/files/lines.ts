import type { Readable } from "node:stream";
import { InputError } from "../../engine/input-error.ts";
import { longestMoveLine } from "../../engine/limits.ts";

function withinLimit(line: string): string {
  if (Buffer.byteLength(line) > longestMoveLine) {
    throw new InputError("A line of input is longer than the limit of 64 KiB.");
  }
  return line;
}

/** A stream's lines as they arrive, whatever their ends. Readline would hold an endless one. */
export async function* readLines(stream: Readable): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of stream) {
    const text = decoder.decode(chunk, { stream: true });
    // A CR and its LF may come in different reads.
    const fresh: string = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    const lines = (unfinished + fresh).split(/\r\n?|\n/);
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield withinLimit(line);
    withinLimit(unfinished);
  }
  if (unfinished !== "") yield unfinished;
}
