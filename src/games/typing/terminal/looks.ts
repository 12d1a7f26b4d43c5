// What one position of a word shows, and in which style.
import { Style } from "../../../ui/terminal/style.ts";
import { isOptional } from "../rules/characters.ts";
import type { Entry } from "../rules/state.ts";
import type { Word } from "../rules/words.ts";

export const enterGlyph = "↵";

export const typedStyles = {
  right: Style.good,
  wrong: Style.bad | Style.bold | Style.underline,
  unfinished: Style.plain,
} as const;

export interface Looks {
  /** The text's character, its separator's sign, or "". */
  readonly due: string;
  /** What stands beneath it. */
  readonly typed: string;
  readonly verdict: keyof typeof typedStyles | undefined;
}

export function separatorLooks(word: Word, final: Entry | undefined): Looks {
  const due = word.endsLine ? enterGlyph : " ";
  if (!final?.ends) return { due, typed: "", verdict: undefined };
  if (final.typed === "") return { due, typed: " ", verdict: "right" };
  // A word that is too short or too long shows that already; a swapped space and Enter does not.
  if (!final.right && final.typed !== word.separator) return { due, typed: "_", verdict: "wrong" };
  return { due, typed: due, verdict: final.right || due === " " ? "right" : "wrong" };
}

/** `final` is the word's last entry. Only the `latest` of the round may still turn out right. */
export function characterLooks(
  character: string | undefined,
  entry: Entry | undefined,
  final: Entry | undefined,
  latest: Entry | undefined,
): Looks {
  const due = character ?? "";
  if (!entry) {
    return final?.ends
      ? { due, typed: "_", verdict: "wrong" }
      : { due, typed: "", verdict: undefined };
  }
  if (entry.typed === "") return { due, typed: " ", verdict: undefined };
  if (entry.right) return { due, typed: entry.typed, verdict: "right" };
  const verdict = entry.unfinished && entry === latest ? "unfinished" : "wrong";
  return { due, typed: entry.typed, verdict };
}

/** The style of a word of the text that shows no verdict. `ahead` is in words from the caret. */
export function wordStyle({ heading }: Word, ahead: number, over: boolean): Style {
  if (heading) return Style.accent | Style.bold;
  if (over || ahead < 0) return Style.muted;
  return ahead === 0 ? Style.bold : Style.plain;
}

export function textStyle({ due, verdict }: Looks, usual: Style, over: boolean): Style {
  if (over && verdict) return typedStyles[verdict];
  return due === enterGlyph || isOptional(due) ? Style.muted : usual;
}
