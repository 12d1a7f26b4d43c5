import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { type Context, commonFor } from "../../session/context.ts";
import { parseRemembered } from "../../session/formats/profile.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import { Session } from "../../session/session.ts";
import { gameDefaults } from "../../session/settings.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { playFullScreen } from "./play-rounds.ts";

/** A game's flags before the menu changes any: its own for the menu, then the player's. */
export function menuDefaults({ store, settings }: Context, manifest: ListedGame): FlagValues {
  const { name, flags, fromMenu = {} } = manifest;
  const remembered = parseRemembered(flags, store.profile(name).flags);
  return [fromMenu, remembered, gameDefaults(settings, manifest)].reduce((lower, upper) =>
    overlayFlags(flags, lower, upper),
  );
}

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
  const defaults = given.daily ? {} : menuDefaults(ui.context, manifest);
  const options = { given: overlayFlags(manifest.flags, defaults, given), resumed, byHand: true };
  const session = await Session.open({ ...ui.context, common }, manifest, options);
  try {
    await playFullScreen({ ...ui, hasMenu: true, inspecting: common.inspect }, session);
  } finally {
    session.close();
  }
}
