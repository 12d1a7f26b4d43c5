// What a text field's changes mean as keys, whichever keyboard or input method made them.
import { deadAccents } from "../../keyboard/layout.ts";

/** Scripts that are typed by their sound, and become text only when a choice is made. */
const converted = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}]/u;
const keyNames: Record<string, string> = { " ": "space", "\u00a0": "space", "\n": "enter" };

/** The deletions and keys that turn one text into another. A key is a code point, as in a terminal. */
export function keysBetween(before: string, after: string): string[] {
  const [old, fresh] = [[...before], [...after]];
  let same = 0;
  while (same < old.length && old[same] === fresh[same]) same++;
  const typed = fresh.slice(same).map((key) => keyNames[key] ?? key);
  return [...old.slice(same).map(() => "backspace"), ...typed];
}

/**
 * Whether text that is still being composed must wait until it is finished: a dead key's accent, or
 * the spelling of a Chinese or Japanese word. Any other, such as an Android keyboard's word, counts
 * letter by letter.
 */
export function waits(composing: string, due = ""): boolean {
  const isAccent = deadAccents.includes(composing) || /^[ˆ˜]$/.test(composing);
  return isAccent || converted.test(composing + due);
}

const codeRows = [
  "Backquote Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal",
  "BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash",
];
const codes = codeRows.join(" ").split(" ");
const signs = { plain: "`1234567890-=[]\\;',./", shifted: '~!@#$%^&*()_+{}|:"<>?' };

/** What a key types on a US keyboard, whatever layout the system has. */
export function onQwerty(code: string, shift: boolean, capsLock: boolean): string | undefined {
  const [, letter] = /^Key([A-Z])$/.exec(code) ?? [];
  if (letter) return shift === capsLock ? letter.toLowerCase() : letter;
  return signs[shift ? "shifted" : "plain"][codes.indexOf(code)];
}
