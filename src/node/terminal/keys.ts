import { EventEmitter } from "node:events";
import type { Interface, Key as Keypress } from "node:readline";
import type { Input, Key } from "../../ui/terminal/input.ts";

/** Readline waits half a second after a lone Esc, unless told that sequences come faster. */
const timing = { escapeCodeTimeout: 25 } as unknown as Interface;

const longestPaste = 65_536;
const longestReport = 64;

/** Ctrl+Backspace, Ctrl+W and Alt+Backspace, as terminals send them. */
const wordDeletes = new Set([
  "\x08",
  "\x17",
  "\x1b\x7f",
  "\x1b\x08",
  "\x1b[127;5u",
  "\x1b[127;3u",
  "\x1b[8;5u",
  "\x1b[27;5;127~",
  "\x1b[27;5;8~",
]);

/** What the keypad's keys mean in its application mode, by the letter that follows `ESC O`. */
const keypadLetters = "pqrstuvwxyjklmnoX";
const keypadTexts = "0123456789*+,-./=";

const focusLost = "\x1b[O";

export interface KeyboardHabits {
  /** Whether Ctrl+H is the Backspace key. */
  readonly backspaceIsCtrlH?: boolean;
  /** Whether the Delete character is Ctrl+Backspace. */
  readonly deleteIsCtrlBackspace?: boolean;
  /** Called when the terminal reports that its window is no longer the active one. */
  readonly blurred?: () => void;
}

function keypadKey(letter: string): Key | undefined {
  if (letter === "M") return { kind: "key", name: "enter" };
  const text = letter.length === 1 ? keypadTexts[keypadLetters.indexOf(letter)] : undefined;
  return text === undefined ? undefined : { kind: "key", name: text, text };
}

/** Readline cuts a mouse report or a reply to a query short, and gives its rest as typing. */
function startsReport(sequence: string): boolean {
  return sequence.startsWith("\x1b[") && /^(M|[0-?]+)$/.test(sequence.slice(2));
}

function isPlain(text: string): boolean {
  return text.length === 1 && text >= " " && text <= "~";
}

function plainKey(text: string): Key {
  return { kind: "key", name: text === " " ? "space" : text, text };
}

function isKeyFor(input: Input | undefined, text: string): boolean {
  return input?.kind === "key" && input.text === text;
}

function keyFor(keypress: Keypress, habits: KeyboardHabits): Key | undefined {
  const { sequence = "", name, ctrl, meta, shift } = keypress;
  if (isPlain(sequence)) return plainKey(sequence);
  if (sequence === "\x08" && habits.backspaceIsCtrlH) return { kind: "key", name: "backspace" };
  if (sequence === "\x7f" && habits.deleteIsCtrlBackspace)
    return { kind: "key", name: "delete-word" };
  if (wordDeletes.has(sequence)) return { kind: "key", name: "delete-word" };
  // U+FFFD stands for bytes that did not decode.
  if (/^[^\p{Cc}\ufffd]$/u.test(sequence)) return { kind: "key", name: sequence, text: sequence };
  const onKeypad = sequence.startsWith("\x1bO") && keypadKey(sequence.slice(2));
  if (onKeypad) return onKeypad;
  if (name === undefined || name === "undefined") return undefined;
  if (name === "return" || name === "enter") return { kind: "key", name: "enter" };
  if (name === "escape") return { kind: "key", name };
  // The Linux console sends Shift+Tab as other terminals send Alt+Tab.
  if (name === "tab" && (shift || meta)) return { kind: "key", name: "shift+tab" };
  return { kind: "key", name: `${ctrl ? "ctrl+" : meta ? "alt+" : ""}${name}` };
}

function reportIsWhole(report: string): boolean {
  // The old kind of mouse report has three bytes of any value.
  if (report.startsWith("\x1b[M")) return report.length >= 6;
  return /[@-~]$/.test(report) || report.length >= longestReport;
}

function inputFor(report: string): Input | undefined {
  if (wordDeletes.has(report)) return { kind: "key", name: "delete-word" };
  const [, column, row] = /^\[<0;(\d+);(\d+)M$/.exec(report.slice(1)) ?? [];
  return column === undefined
    ? undefined
    : { kind: "click", x: Number(column) - 1, y: Number(row) - 1 };
}

/**
 * Gives a function that decodes each read of a terminal's bytes into keys, with a paste or a mouse
 * report collected into one input.
 */
export function inputDecoder(
  receive: (input: Input) => void,
  habits: KeyboardHabits = {},
): (bytes: Uint8Array, length: number) => void {
  let paste: string | undefined;
  let report: string | undefined;

  function decode(keypress: Keypress): Input | undefined {
    const { sequence = "", name } = keypress;
    // Ctrl+C gets through whatever is being collected, in case its end never comes.
    if (sequence === "\x03") {
      paste = undefined;
      report = undefined;
    }
    if (paste !== undefined) {
      const text = paste;
      paste =
        name === "paste-end" ? undefined : text + (text.length < longestPaste ? sequence : "");
      return paste === undefined ? { kind: "paste", text } : undefined;
    }
    if (report !== undefined) {
      const text = report + sequence;
      report = reportIsWhole(text) ? undefined : text;
      return report === undefined ? inputFor(text) : undefined;
    }
    if (name === "paste-start") paste = "";
    else if (sequence === focusLost) habits.blurred?.();
    else if (startsReport(sequence)) report = sequence;
    else if (name !== "paste-end") return keyFor(keypress, habits);
    return undefined;
  }

  let last: Input | undefined;
  const readline = new EventEmitter() as NodeJS.ReadableStream;
  // Loaded here, so that the first frame does not wait for it.
  process.getBuiltinModule("node:readline").emitKeypressEvents(readline, timing);
  readline.on("keypress", (_: unknown, keypress: Keypress) => {
    last = decode(keypress);
    if (last) receive(last);
  });

  // Once a plain character has come out as itself, no sequence is open, and the next needs no decoding.
  let isTyping = false;
  return (bytes, length) => {
    const text = length === 1 ? String.fromCharCode(bytes[0] ?? 0) : "";
    if (isTyping && isPlain(text)) return receive(plainKey(text));
    last = undefined;
    readline.emit("data", bytes.subarray(0, length));
    isTyping = isPlain(text) && isKeyFor(last, text);
  };
}
