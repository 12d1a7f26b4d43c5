import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import type { Size } from "../../ui/terminal/frame.ts";

export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  return isatty(descriptor);
}

/** A serial line or a bare pty reports no size. */
export function windowSize(): Size {
  return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
}

function writeDirectly(text: string): number {
  try {
    // A Windows console takes only what its stream has converted.
    return process.platform === "win32" ? 0 : writeSync(1, text);
  } catch {
    return 0;
  }
}

/** Writes to the screen. Whatever is not taken at once goes by the stream, which reports failures. */
export function writeToScreen(text: string): void {
  const written = writeDirectly(text);
  if (written < Buffer.byteLength(text)) process.stdout.write(Buffer.from(text).subarray(written));
}
