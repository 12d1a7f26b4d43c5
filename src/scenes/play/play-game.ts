import type { FlagValues } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { withMenuSession } from "../../session/menu-session.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { playFullScreen } from "./play-rounds.ts";

/** Plays a game, or goes on with a save of it, until the player goes back to the menu. */
export function playFromMenu(
  ui: UiContext,
  manifest: ListedGame,
  flags: FlagValues,
  save?: StoredSave,
): Promise<void> {
  return withMenuSession(ui.context, { manifest, flags, save }, (session) =>
    playFullScreen({ ...ui, hasMenu: true, inspecting: session.context.common.inspect }, session),
  );
}
