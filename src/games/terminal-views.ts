import type { TerminalView } from "../ui/terminal/game-view.ts";

const loaders: Record<string, () => Promise<{ view: TerminalView }>> = {
  typing: () => import("./typing/terminal/view.ts"),
  hangman: () => import("./hangman/terminal/view.ts"),
  memory: () => import("./memory/terminal/view.ts"),
  chase: () => import("./chase/terminal/view.ts"),
  maze: () => import("./maze/terminal/view.ts"),
  walk: () => import("./walk/terminal/view.ts"),
  turnstile: () => import("./turnstile/terminal/view.ts"),
};

/** The terminal's view of a game in the catalogue. */
export async function loadTerminalView(name: string): Promise<TerminalView> {
  const load = loaders[name];
  if (!load) throw new Error(`${name} has no view for the terminal`);
  return (await load()).view;
}
