import { Style } from "../../../ui/terminal/style.ts";
import { enterGlyph, type Looks } from "../controls/looks.ts";
import { isOptional } from "../rules/characters.ts";
import type { Word } from "../rules/words.ts";

export const typedStyles = {
  right: Style.good,
  wrong: Style.bad | Style.bold | Style.underline,
  unfinished: Style.plain,
} as const;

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
