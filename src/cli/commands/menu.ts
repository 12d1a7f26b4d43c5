import type { FlagValues } from "../../contract/flags.ts";
import { runMenu } from "../../scenes/menu/menu.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";

/** Whether there was a terminal to show the menu on. */
export async function menuCommand(given: FlagValues): Promise<boolean> {
  const context = await loadContext(given);
  if (!wantsFullScreen(context)) return false;
  await inFullScreen(context, runMenu);
  return true;
}
