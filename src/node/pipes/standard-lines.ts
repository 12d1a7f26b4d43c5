import type { ReadStream } from "node:tty";
import type { Glimpse } from "../../contract/lines.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { wrap } from "../../text/layout.ts";
import { printable } from "../../text/printable.ts";
import { readLines } from "../files/lines.ts";
import { say, write } from "../terminal/output.ts";
import { readUnseen } from "../terminal/unseen.ts";

/** Spaces write over the line, since plain mode sends no escape sequence. That reaches only one row. */
async function flash({ text, milliseconds }: Glimpse): Promise<void> {
  const width = (process.stdout.columns || 80) - 1;
  for (const row of wrap(printable(text), width)) {
    await write(row);
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await write(`\r${" ".repeat(width)}\r`);
  }
}

/** Runs some work with a keyboard or a pipe for its input, and standard output for its lines. */
export async function withStandardLines(
  input: ReadStream,
  work: (terminal: LineTerminal) => Promise<void>,
): Promise<void> {
  const lines = readLines(input);

  async function readLine(prompt: string, hidden: boolean): Promise<string | undefined> {
    const unseen = hidden && input.isTTY;
    const next = unseen ? readUnseen(input, lines) : undefined;
    await write(printable(prompt));
    const { done, value } = await (next ?? lines.next());
    // Only a terminal's echo of Enter ends the prompt's line by itself.
    const echoed = !done && !unseen && input.isTTY && process.stdout.isTTY;
    if (!echoed) await write("\n");
    return done ? undefined : value;
  }

  try {
    await work({
      interactive: input.isTTY === true,
      say,
      readLine,
      ...(process.stdout.isTTY && { flash }),
    });
  } finally {
    await lines.return();
  }
}
