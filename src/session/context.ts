import { type CommonValues, commonFlags } from "../contract/common-flags.ts";
import { type FlagValues, overlayFlags, withFallbacks } from "../contract/flags.ts";
import type { Manifest } from "../contract/manifest.ts";
import type { Platform } from "./platform.ts";
import { Store } from "./records/store.ts";
import { commonDefaults, type Settings } from "./settings.ts";
import { type Storage, StorageError } from "./storage.ts";
import { settingsName } from "./stored-names.ts";

/** What every command and scene starts from. */
export interface Context {
  readonly platform: Platform;
  readonly store: Store;
  readonly settings: Settings;
  /** The flags that all games share: from the command line, or else from the settings. */
  readonly common: CommonValues;
  /** What is wrong with the settings, to be said wherever the user is looking. */
  readonly warnings: string[];
}

export function commonFor(
  settings: Settings,
  given: FlagValues,
  manifest?: Manifest,
): CommonValues {
  const chosen = overlayFlags(commonFlags, commonDefaults(settings, manifest), given);
  return withFallbacks(commonFlags, chosen) as CommonValues;
}

/** Most people have no settings, and they do not wait for a TOML parser to load. */
export async function loadSettings(
  storage: Storage,
  warn: (message: string) => void,
): Promise<Settings> {
  const path = storage.locate(settingsName);
  try {
    const text = await storage.readEdited(settingsName);
    if (text === undefined) return {};
    return (await import("./formats/settings-file.ts")).parseSettings(text, path, warn);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    warn(`Cannot read ${path}: ${error.message}.`);
    return {};
  }
}

export async function openContext(
  platform: Platform,
  warn: (message: string) => void,
  given: FlagValues,
  manifest?: Manifest,
): Promise<Context> {
  const store = new Store(platform.storage, platform.clock, warn);
  const warnings: string[] = [];
  const settings = await loadSettings(platform.storage, (message) => warnings.push(message));
  return { platform, store, settings, warnings, common: commonFor(settings, given, manifest) };
}
