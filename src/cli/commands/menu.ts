import type { ExtraItem } from "../../app/home/front.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { complain } from "../../node/terminal/output.ts";
import { runMenu } from "../../scenes/menu/menu.ts";
import type { UiContext } from "../../scenes/stack/ui-context.ts";
import type { Context } from "../../session/context.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";

function togetherItem(ui: UiContext): ExtraItem {
  return {
    name: "together",
    about: "Host a room for friends on other machines, or join one",
    preview: "menu/together",
    open: async (context) =>
      (await import("../rooms/on-screen.ts")).playTogether({ ...ui, context }),
  };
}

async function inPlainLines(context: Context): Promise<void> {
  const { runPlainMenu } = await import("../../scenes/plain/menu.ts");
  const { withStandardLines } = await import("../../node/pipes/standard-lines.ts");
  context.warnings.forEach(complain);
  // Ctrl+C is a way to quit, and quitting is no failure.
  process.on("SIGINT", () => {
    process.stdout.write("\n");
    process.exit();
  });
  await withStandardLines(process.stdin, (terminal) => runPlainMenu(context, terminal));
}

/** Whether there was a terminal to show the menu on. */
export async function menuCommand(given: FlagValues): Promise<boolean> {
  const context = await loadContext(given);
  if (wantsFullScreen(context))
    await inFullScreen(context, (ui) => runMenu(ui, [togetherItem(ui)]));
  else if (process.stdin.isTTY && process.stdout.isTTY) await inPlainLines(context);
  else return false;
  return true;
}
