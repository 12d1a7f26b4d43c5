import { join } from "node:path";
import { type CommonValues, commonFlags } from "../contract/common-flags.ts";
import { type FlagValues, overlayFlags, withFallbacks } from "../contract/flags.ts";
import type { Manifest } from "../contract/manifest.ts";
import { findHome } from "../node/storage/home.ts";
import { canDraw } from "../node/terminal/abilities.ts";
import { complain } from "../node/terminal/output.ts";
import { Store } from "../session/records/store.ts";
import { commonDefaults, loadSettings, type Settings } from "../session/settings.ts";

/** The built-in data, which the build puts beside the bundle. */
export const dataFolder = join(__dirname, "data");

/** What every command starts from. */
export interface Context {
  readonly store: Store;
  readonly settings: Settings;
  /** The flags that all games share: from the command line, or else from the settings. */
  readonly common: CommonValues;
  /** What is wrong with the settings, for the command to say wherever the user is looking. */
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

export async function loadContext(given: FlagValues, manifest?: Manifest): Promise<Context> {
  if (typeof given.encoding === "string") {
    (await import("../node/files/text.ts")).checkEncoding(given.encoding);
  }
  const store = new Store(findHome(), complain);
  const warnings: string[] = [];
  const settings = await loadSettings(store.home.config, (message) => warnings.push(message));
  return { store, settings, warnings, common: commonFor(settings, given, manifest) };
}

export function wantsFullScreen(
  { common }: Context,
  keyboard: { isTTY?: boolean } = process.stdin,
): boolean {
  return !common.json && !common.plain && keyboard.isTTY === true && canDraw();
}
