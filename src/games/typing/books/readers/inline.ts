// What a page shows as pictures or by position, written as characters that can be typed.
import type { Attributes } from "./markup.ts";

/** The letter that a picture stands for, if it is a decorated initial. */
export function initialIn({ alt = "" }: Attributes): string | undefined {
  if (alt.length > 24) return undefined;
  return /^(?:(?:[Dd]rop[- ]?[Cc]ap|[Ii]nitial|[Ll]etter):? )?(["“‘'«]?\p{Lu})$/u.exec(
    alt.trim(),
  )?.[1];
}

/** The text that follows such a picture, with its letter. Some books write the letter as well. */
export function withInitial(initial: string, text: string): string {
  const rest = text.trimStart();
  const letter = initial.slice(-1);
  const isWhole = rest.replace(/^["“‘'«]/, "").startsWith(letter) || /^\p{Lu}\p{Ll}/u.test(rest);
  if (isWhole) return text;
  return initial + ("AIO".includes(letter) ? text : rest);
}

/** A formula's own wording, or else a blank, which keeps its neighbours apart. */
export function formulaText({ alttext = "" }: Attributes): string {
  if (/not available/i.test(alttext)) return " ";
  return alttext.replace(/^\{\\(?:display|text)style (.*)\}$/s, "$1") || " ";
}

/** Raised or lowered text, so that `10³` does not become 103. An ending such as `1st` stays. */
export function scripted(tag: string, text: string, before: string): string {
  if (tag === "sub") return /\d$/.test(before) && /^\d/.test(text) ? `_${text}` : text;
  const power = text.trim().replace(/[−–]/g, "-");
  if (!/[\p{L}\d)]$/u.test(before) || !/\d|^-?[knx]$/.test(power)) return text;
  return /^-?[\w.]+$/.test(power) ? `^${power}` : `^(${power})`;
}
