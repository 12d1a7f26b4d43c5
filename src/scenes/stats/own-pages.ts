import type { Report } from "../../app/statistics/report.ts";
import { loadTerminalView } from "../../games/terminal-views.ts";
import type { Page } from "../../ui/terminal/game-view.ts";

/** The pages that a game draws of its own statistics. */
export async function ownPages({ name, own }: Report): Promise<readonly Page[]> {
  return (own && (await (await loadTerminalView(name)).statistics?.(own))) ?? [];
}
