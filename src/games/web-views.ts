import { capitalised } from "../text/phrases.ts";
import type { WebView } from "../ui/web/game-view.ts";
import { withTopicNames } from "./hangman/web/topic-names.ts";
import { withFriendlyNames } from "./memory/web/robots.ts";
import { modeLabel } from "./typing/mode-name.ts";

const loaders: Record<string, () => Promise<{ view: WebView }>> = {
  typing: () => import("./typing/web/view.tsx"),
  hangman: () => import("./hangman/web/view.tsx"),
  chase: () => import("./chase/web/view.tsx"),
  maze: () => import("./maze/web/view.tsx"),
  walk: () => import("./walk/web/view.tsx"),
  memory: () => import("./memory/web/view.tsx"),
  turnstile: () => import("./turnstile/web/view.tsx"),
};

/** The page's view of a game in the catalogue. */
export async function loadWebView(name: string): Promise<WebView> {
  const load = loaders[name];
  if (!load) throw new Error(`${name} has no view for the page`);
  return (await load()).view;
}

/** A mode or an ending from the records, with the names that the game's own board uses. */
export function inPageWords(game: string, text: string): string {
  if (game === "typing") return modeLabel(text);
  if (game === "memory")
    return capitalised(withFriendlyNames(text).replace(/^(\d+)x(?=\d)/, "$1×"));
  return capitalised(game === "hangman" ? withTopicNames(text) : text);
}
