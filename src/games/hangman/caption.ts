import { count } from "../../text/phrases.ts";
import { letterOf } from "./rules/letters.ts";
import type { Options } from "./rules/options.ts";
import { cellsOf, type View } from "./rules/rules.ts";

/** What the player is told of the secret: `animals`, `5 letters`. */
export function captionOf({ topic, evil }: Options, view: View): string[] {
  const letters = cellsOf(view).filter((cell) => cell === undefined || letterOf(cell));
  return [...(topic ? [topic] : []), ...(evil ? ["evil"] : []), count(letters.length, "letter")];
}
