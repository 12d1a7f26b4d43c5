import type { FlagValues } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { commonFor } from "../../session/context.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import { Session } from "../../session/session.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { playFullScreen } from "./play-rounds.ts";

/** Plays a game, or goes on with a save of it, until the player goes back to the menu. */
export async function playFromMenu(
  ui: UiContext,
  manifest: ListedGame,
  given: FlagValues,
  save?: StoredSave,
): Promise<void> {
  const { store, settings } = ui.context;
  const resumed = save && store.resume(save, await manifest.load());
  if (resumed?.warning) store.warn(resumed.warning);
  const common = commonFor(settings, given, manifest);
  const options = { given, resumed, byHand: true };
  const session = await Session.open({ ...ui.context, common }, manifest, options);
  try {
    await playFullScreen({ ...ui, hasMenu: true, inspecting: common.inspect }, session);
  } finally {
    session.close();
  }
}
