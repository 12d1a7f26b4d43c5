import { closeSync, fstatSync, openSync } from "node:fs";
import { isTerminal } from "./device.ts";

/**
 * As it exits, Node restores the settings of the terminal in which it started, and aborts if that
 * terminal has been closed. It leaves alone a descriptor that now stands for another file.
 */
export function forgetClosedTerminal(): void {
  if (process.platform === "win32") return;
  for (const descriptor of [0, 1, 2] as const) {
    if (isTerminal(descriptor) || !fstatSync(descriptor).isCharacterDevice()) continue;
    closeSync(descriptor);
    // This takes the number just freed, so that no file opened later receives stray output.
    openSync("/dev/null", "r+");
  }
}
