import { settableFlags } from "../contract/common-flags.ts";
import { type Flags, type FlagValues, overlayFlags } from "../contract/flags.ts";
import type { Manifest } from "../contract/manifest.ts";

/** The values in `config.toml`, by their whole keys: `theme`, `hangman.tries`. */
export type Settings = FlagValues;

function pick(settings: Settings, flags: Flags, prefix: string): FlagValues {
  const names = Object.keys(flags).filter((name) => settings[prefix + name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, settings[prefix + name]]));
}

/** The defaults for the flags that all games share. A game's own table wins over the top level. */
export function commonDefaults(settings: Settings, manifest?: Manifest): FlagValues {
  const own = manifest ? pick(settings, settableFlags, `${manifest.name}.`) : {};
  return overlayFlags(settableFlags, pick(settings, settableFlags, ""), own);
}

export function gameDefaults(settings: Settings, manifest: Manifest): FlagValues {
  return pick(settings, manifest.flags, `${manifest.name}.`);
}
