import { openSync } from "node:fs";
import { WriteStream } from "node:tty";
import type { ThemeName } from "../../contract/common-flags.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Colours } from "../../ui/terminal/theme.ts";
import { isTerminal } from "./device.ts";

/** Whether output goes to a terminal that can place its cursor. */
export function canDraw(): boolean {
  return isTerminal(1) && process.env.TERM !== "dumb";
}

/** Terminals whose name alone shows that they have 256 colours. Node knows only some of them. */
const manyColoured = /256col|direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot|^contour|^rio/;

/** A theme that the user has chosen wins over NO_COLOR, as that convention asks. */
export function colours(theme: ThemeName = "default"): Colours {
  const { NO_COLOR, TERM = "", COLORTERM, TMUX } = process.env;
  if ((NO_COLOR && theme === "default") || /^vt\d/.test(TERM)) return "none";
  if (manyColoured.test(TERM)) return "extended";
  // Only what describes the terminal: Node would turn colour off wherever CI is set.
  const depth = WriteStream.prototype.getColorDepth({ TERM, COLORTERM, TMUX });
  return depth >= 8 ? "extended" : "basic";
}

/** Whether the terminal, or the locale that the user has set, lacks the characters of our art. */
export function needsAscii(): boolean {
  const { LC_ALL, LC_CTYPE, LANG, TERM = "" } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG || "";
  // A locale that names no character set, such as en_IN, is taken to be UTF-8.
  const isOlderSet = /^(C|POSIX)$|\.|@euro/.test(locale) && !/utf-?8/i.test(locale);
  return /^(vt\d|linux)/.test(TERM) || isOlderSet;
}

/**
 * Whether Backspace arrives as Ctrl+H, and Ctrl+Backspace as Delete. That is so on Windows, but for
 * the versions of Node that ask the console to behave as other terminals do.
 */
export function swapsBackspaces(
  platform: string = process.platform,
  version = process.versions.node,
): boolean {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const asksConsole = major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
  return platform === "win32" && !asksConsole;
}

/** A descriptor for the terminal's keyboard, for when standard input is taken by a pipe. */
export function openKeyboard(): number {
  try {
    return openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+");
  } catch {
    throw new InputError("The text came from a pipe, and there is no terminal to read keys from.");
  }
}
