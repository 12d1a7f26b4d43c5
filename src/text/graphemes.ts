import { eastAsianWidth } from "get-east-asian-width";
import { collectGraphemes } from "unicode-segmenter/grapheme";

// Latin, common punctuation, arrows, boxes and blocks: each is one character, one cell wide.
const simple = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc]*$/;

/** Whether every UTF-16 unit of a text is a whole printable character of one cell. */
export function isSimple(text: string): boolean {
  return simple.test(text);
}

/** A text's characters as a reader counts them. */
export function graphemes(text: string): string[] {
  return isSimple(text) ? text.split("") : collectGraphemes(text);
}

/** The cells that one grapheme takes in a terminal: 0, 1 or 2. */
export function graphemeWidth(grapheme: string): number {
  if (grapheme.length === 1 && ((grapheme >= " " && grapheme <= "~") || isSimple(grapheme)))
    return 1;
  const base = /[^\p{Mn}\p{Me}\p{Cf}\p{Cc}\p{Default_Ignorable_Code_Point}]/u.exec(grapheme)?.[0];
  if (base === undefined) return 0;
  if (/^(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f)/u.test(grapheme)) return 2;
  // A spacing mark, such as most Indic vowel signs, takes a cell beside its letter.
  if (/.\p{Mc}/u.test(grapheme)) return 2;
  return eastAsianWidth(base.codePointAt(0) ?? 0);
}

export function textWidth(text: string): number {
  if (isSimple(text)) return text.length;
  return graphemes(text).reduce((cells, grapheme) => cells + graphemeWidth(grapheme), 0);
}
