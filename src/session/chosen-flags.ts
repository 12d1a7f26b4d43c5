import { type FlagValues, overlayFlags } from "../contract/flags.ts";
import type { Manifest } from "../contract/manifest.ts";
import type { Context } from "./context.ts";
import { gameDefaults } from "./settings.ts";

/** A game's flags for this player: what they last chose on screen, under their settings, under `given`. */
export function playersFlags(
  { store, settings }: Context,
  manifest: Manifest,
  given: FlagValues = {},
): FlagValues {
  const chosen = store.progress.flags(manifest);
  return overlayFlags(manifest.flags, chosen, gameDefaults(settings, manifest), given);
}
