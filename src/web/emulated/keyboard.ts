import type { Terminal } from "@xterm/xterm";
import type { Display } from "../../ui/terminal/display.ts";
import { type Input, keyNamed } from "../../ui/terminal/input.ts";

/** Chromebooks have no function keys, and browsers keep Ctrl+N and Ctrl+Q for themselves. */
export const pageShortcuts: Display["shortcuts"] = {
  help: { keys: ["ctrl+h", "f1"], label: "Ctrl+H" },
  inspect: { keys: ["ctrl+i", "f2"], label: "Ctrl+I" },
  new: { keys: ["ctrl+g"], label: "Ctrl+G" },
};

const longestPaste = 65_536;

const namedKeys =
  /^(?:Arrow)?(Up|Down|Left|Right|Enter|Escape|Delete|Home|End|PageUp|PageDown|F[1-4])$/;
const browsersOwnLetters = "clnqtvw";

/** The name of a key that types no text, or undefined if it types some or is the browser's. */
function nameOfKey({
  key,
  code,
  ctrlKey,
  altKey,
  metaKey,
  shiftKey,
}: KeyboardEvent): string | undefined {
  if (key === "Backspace") return ctrlKey || altKey ? "delete-word" : "backspace";
  if (altKey || metaKey) return undefined;
  if (ctrlKey) {
    // On a layout without Latin letters, the key's place says which one is meant.
    const letter = (/^[a-z]$/i.test(key) ? key : /^Key([A-Z])$/.exec(code)?.[1])?.toLowerCase();
    return !letter || shiftKey || browsersOwnLetters.includes(letter)
      ? undefined
      : `ctrl+${letter}`;
  }
  // Shift+Tab is the way out to the toolbar.
  if (key === "Tab") return shiftKey ? undefined : "tab";
  return namedKeys.exec(key)?.[1]?.toLowerCase();
}

function typesText(event: KeyboardEvent): boolean {
  const { key, ctrlKey, altKey, metaKey } = event;
  // Windows reports AltGr as Ctrl with Alt.
  if (metaKey || (ctrlKey && !altKey)) return false;
  return key !== "Tab" && !/^F\d+$/.test(key);
}

/** What a soft keyboard sends in place of its two keys that type nothing. */
const softKeys = new Map([
  [" ", "space"],
  ["\r", "enter"],
  ["\n", "enter"],
  ["\x7f", "backspace"],
]);

/** xterm.js turns dead keys and input methods into text. All other keys are named here. */
export function readKeyboard(terminal: Terminal, receive: (input: Input) => void): void {
  terminal.attachCustomKeyEventHandler((event) => {
    const isComposing = event.isComposing || event.keyCode === 229;
    const name = isComposing ? undefined : nameOfKey(event);
    if (name === undefined) return isComposing || typesText(event);
    event.preventDefault();
    if (event.type === "keydown") receive({ kind: "key", name });
    return false;
  });
  terminal.onData((text) => {
    if (text.startsWith("\x1b")) return;
    for (const character of text) {
      const name = softKeys.get(character) ?? character;
      if (!/\p{Cc}/u.test(name)) receive(keyNamed(name));
    }
  });
  terminal.element?.addEventListener(
    "paste",
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      const text = event.clipboardData?.getData("text/plain") ?? "";
      receive({ kind: "paste", text: text.slice(0, longestPaste) });
    },
    { capture: true },
  );
}
