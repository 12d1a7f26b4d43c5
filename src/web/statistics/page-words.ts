import { withTopicNames } from "../../games/hangman/web/topic-names.ts";
import { withFriendlyNames } from "../../games/memory/web/robots.ts";
import { capitalised } from "../../text/phrases.ts";

/** A mode or an ending from the records, with the names that the game's own board uses. */
export function inPageWords(game: string, text: string): string {
  if (game === "memory")
    return capitalised(withFriendlyNames(text).replace(/^(\d+)x(?=\d+ )/, "$1×"));
  return capitalised(game === "hangman" ? withTopicNames(text) : text);
}
