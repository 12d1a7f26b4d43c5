import { type Refused, refuse } from "../../../engine/rules.ts";
import { graphemes } from "../../../text/graphemes.ts";
import { printable } from "../../../text/printable.ts";

const namedKeys = [
  "space",
  "enter",
  "tab",
  "backspace",
  "delete-word",
  "tick",
  "pause",
  "paste",
  "line",
];

export interface Move {
  /** Milliseconds, on any clock that never goes back. */
  readonly at: number;
  /** One character, or a key's name. */
  readonly key: string;
  /** What was entered, for the key `line`. */
  readonly line?: string;
}

/** In UTF-16 units. The longest emoji has 15. */
export const longestCharacter = 32;

const unreadable = refuse(
  'A move is milliseconds and a key, such as "200 h". Named keys are space, enter, tab, backspace, delete-word and tick.',
);

export function parseMove(text: string): Move | Refused {
  // Marking reads millions of moves, and nearly all are a whole time and one letter or sign.
  if (/^\d{1,9} [!-~]$/.test(text)) return { at: Number(text.slice(0, -2)), key: text.slice(-1) };
  const [, time, rest = ""] = /^\s*(\d{1,15}(?:\.\d{1,20})?)[ \t](.+)$/s.exec(text) ?? [];
  if (time === undefined) return unreadable;
  const at = Math.round(Number(time) * 1000) / 1000;
  if (rest === "line" || rest.startsWith("line ")) {
    return { at, key: "line", line: printable(rest.slice("line ".length)).normalize("NFC") };
  }
  const key = rest.trim() || "space";
  const isLetterOrSign = key.length === 1 && key > " " && key <= "~";
  if (isLetterOrSign || namedKeys.includes(key)) return { at, key };
  const character = key.normalize("NFC");
  const isOne = character.length <= longestCharacter && graphemes(character).length === 1;
  return isOne && printable(key) === key ? { at, key: character } : unreadable;
}

export function formatMove({ at, key, line }: Move): string {
  return line ? `${at} ${key} ${line}` : `${at} ${key}`;
}
