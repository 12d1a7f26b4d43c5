import { capitalised } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";

export interface Mode {
  readonly kind: "time" | "count" | "passage" | "code" | "drill" | "line";
  /** The seconds of a timed round, or the words of a counted one. */
  readonly amount?: number;
  /** The length of a text that was not made from a word list. */
  readonly characters?: number;
  readonly language?: string;
  /** The word list, unless it is the default. */
  readonly list?: string;
  readonly punctuation?: boolean;
  readonly numbers?: boolean;
}

/** The most characters in a text of each length. They are Monkeytype's, so bests compare. */
export const longest = { short: 100, medium: 300 } as const;

export function lengthName(characters: number): string {
  if (characters <= longest.short) return "short";
  return characters <= longest.medium ? "medium" : "long";
}

function sizeOf({ kind, amount, characters }: Mode): string | undefined {
  if (kind === "time" || kind === "count" || kind === "drill") return amount?.toString();
  return characters === undefined ? undefined : lengthName(characters);
}

/** The label by which bests are kept: `time 30`, `count 25 es punctuation`, `passage short`. */
export function modeName(mode: Mode): string {
  const parts = [
    mode.kind,
    sizeOf(mode),
    mode.language !== "en" && mode.language,
    mode.list,
    mode.punctuation && "punctuation",
    mode.numbers && "numbers",
  ];
  return parts.filter(Boolean).join(" ");
}

const spoken: readonly [RegExp, string][] = [
  [/^time (\d+)/, "$1 seconds"],
  [/^count (\d+)/, "$1 words"],
  [/^(passage|code|line) (short|medium|long)/, "$2 $1"],
  [/^learn$/, "the course"],
];

/** Such a name in a player's words: `30 seconds`, `Short passage`. */
export function modeLabel(name: string): string {
  return capitalised(
    printable(spoken.reduce((label, [kind, words]) => label.replace(kind, words), name)),
  );
}
