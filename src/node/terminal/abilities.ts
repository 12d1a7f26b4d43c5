import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import { InputError } from "../../engine/input-error.ts";
import type { Colours } from "../../ui/theme.ts";

/** Whether output goes to a terminal that can place its cursor. */
export function canDraw(): boolean {
  return process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

export function colours(): Colours {
  const { NO_COLOR, TERM = "", COLORTERM, TMUX } = process.env;
  if (NO_COLOR || /^vt\d/.test(TERM)) return "none";
  // Only what describes the terminal: Node would turn colour off wherever CI is set.
  return process.stdout.getColorDepth({ TERM, COLORTERM, TMUX }) >= 8 ? "extended" : "basic";
}

/** Whether the terminal, or the locale that the user has set, lacks the characters of our art. */
export function needsAscii(): boolean {
  const { LC_ALL, LC_CTYPE, LANG, TERM = "" } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return (
    /^(vt\d|linux)/.test(TERM) || (locale !== undefined && locale !== "" && !/utf-?8/i.test(locale))
  );
}

/** The terminal's keyboard, for when standard input is taken by a pipe. */
export function openKeyboard(): ReadStream {
  try {
    return new ReadStream(
      openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+"),
    );
  } catch {
    throw new InputError("The text came from a pipe, and there is no terminal to read keys from.");
  }
}
