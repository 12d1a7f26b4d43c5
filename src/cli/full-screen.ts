import { complain } from "../node/terminal/output.ts";
import { Terminal } from "../node/terminal/terminal.ts";
import { runScenes, type UiContext } from "../scenes/stack/ui-context.ts";
import type { Context } from "../session/context.ts";

/** Runs some work in the terminal's full screen. */
export async function inFullScreen(
  context: Context,
  work: (ui: UiContext) => Promise<void>,
  keyboard?: number,
): Promise<void> {
  try {
    await runScenes(context, new Terminal(context.common, keyboard), work);
  } finally {
    // The footer cuts a long path short, and goes with the screen.
    context.warnings.forEach(complain);
  }
}
