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
  const outdated = Object.keys(given).flatMap((name) =>
    given[name] === undefined ? [] : (manifest.flags[name]?.outdates ?? []),
  );
  const last = Object.entries(store.progress.flags(manifest));
  const chosen = Object.fromEntries(last.filter(([name]) => !outdated.includes(name)));
  return overlayFlags(manifest.flags, chosen, gameDefaults(settings, manifest), given);
}
