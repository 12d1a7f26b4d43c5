// The terminal, as far as a first frame needs it. Loading Node's
// streams would add a fifth to every start, so this goes without them where it safely can.
import { writeSync } from "node:fs";
import type { Size } from "../../ui/terminal/frame.ts";

interface Handle {
  setRawMode(mode: boolean | number): void;
  getWindowSize(columnsAndRows: number[]): void;
}

/** What Node's own `tty` module is built on. */
interface Binding {
  readonly TTY: new (descriptor: number, failure: { code?: string }) => Handle;
  isTTY(descriptor: number): boolean;
  /** Newer versions take one of these for a mode, and older ones a boolean. */
  readonly UV_TTY_MODE_NORMAL?: number;
  readonly UV_TTY_MODE_RAW_VT?: number;
}

/** The binding is no public API, so a Node that is newer than any tried takes the public way. */
const newestTried = 26;

/** A Windows console takes only what its stream has converted. */
const isWindows = process.platform === "win32";

function findBinding(): Binding | undefined {
  const { binding } = process as { binding?: (name: string) => Binding };
  // Under --pending-deprecation it is wrapped in a function of another name, which warns.
  const isQuiet = binding?.name === "binding" && !("permission" in process);
  const isTried = !isWindows && Number.parseInt(process.versions.node, 10) <= newestTried;
  return isQuiet && isTried ? binding("tty_wrap") : undefined;
}

const binding = findBinding();

export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  return binding?.isTTY(descriptor) ?? process.getBuiltinModule("node:tty").isatty(descriptor);
}

/** A serial line or a bare pty reports no size. */
function sizeOf(columns: number | undefined, rows: number | undefined): Size {
  return { width: columns || 80, height: rows || 24 };
}

/** The window's size by Node's stream, which follows it as it changes. */
export function windowSize(): Size {
  return sizeOf(process.stdout.columns, process.stdout.rows);
}

export interface Device {
  /** The window's size when the device was opened. */
  readonly size: Size;
  setRawMode(raw: boolean): void;
}

/** The terminal behind a descriptor, or undefined where only the streams can reach it. */
export function openDevice(descriptor: number): Device | undefined {
  if (!binding) return undefined;
  const { TTY, UV_TTY_MODE_RAW_VT = true, UV_TTY_MODE_NORMAL = false } = binding;
  const failure: { code?: string } = {};
  const handle = new TTY(descriptor, failure);
  if (failure.code !== undefined) return undefined;
  const size: number[] = [];
  handle.getWindowSize(size);
  return {
    size: sizeOf(size[0], size[1]),
    setRawMode: (raw) => handle.setRawMode(raw ? UV_TTY_MODE_RAW_VT : UV_TTY_MODE_NORMAL),
  };
}

function writeDirectly(text: string): number {
  try {
    return isWindows ? 0 : writeSync(1, text);
  } catch {
    return 0;
  }
}

/** Writes to the screen. Whatever is not taken at once goes by the stream, which reports failures. */
export function writeToScreen(text: string): void {
  const written = writeDirectly(text);
  if (written < Buffer.byteLength(text)) process.stdout.write(Buffer.from(text).subarray(written));
}
