import { type CommonValues, commonFlags } from "../contract/common-flags.ts";
import { type FlagValues, overlayFlags, withFallbacks } from "../contract/flags.ts";
import type { Manifest } from "../contract/manifest.ts";
import type { Platform } from "./platform.ts";
import { type Player, Players, unnamed } from "./players/players.ts";
import type { Store } from "./records/store.ts";
import { commonDefaults, type Settings } from "./settings.ts";
import { type Storage, StorageError } from "./storage.ts";
import { settingsName } from "./stored-names.ts";

/** What every command and scene starts from. */
export interface Context {
  readonly platform: Platform;
  readonly players: Players;
  /** Who is playing in this window, whatever another chooses. */
  readonly player: Player;
  /** The same, for screens to show, once there are two. */
  readonly shownPlayer: Player | undefined;
  /** That player's records. */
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
async function loadSettings(storage: Storage, warn: (message: string) => void): Promise<Settings> {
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
  const players = new Players(platform.storage, platform.clock);
  const player = given.as === undefined ? players.current() : players.named(String(given.as));
  const store = await players.storeOf(player, warn);
  return contextOf({ platform, players, player, store }, given, manifest);
}

export async function contextOf(
  playing: Pick<Context, "platform" | "players" | "player" | "store">,
  given: FlagValues,
  manifest?: Manifest,
): Promise<Context> {
  const { platform, players, player } = playing;
  const { fault } = players.read();
  const warnings = fault ? [fault.message] : [];
  const settings = await loadSettings(platform.storage, (message) => warnings.push(message));
  const common = commonFor(settings, given, manifest);
  return {
    ...playing,
    shownPlayer: players.several ? player : undefined,
    settings,
    warnings,
    common,
  };
}

/** The same context for another player. Warnings go where they went. */
export async function playingAs(context: Context, player: Player): Promise<Context> {
  const store = await context.players.storeOf(player, (message) => context.store.warn(message));
  return { ...context, player, shownPlayer: context.players.several ? player : undefined, store };
}

/** The names that a game may offer for its seats. */
export function householdNames({ players, shownPlayer }: Context) {
  if (!shownPlayer) return undefined;
  const names = players.all().flatMap(({ name }) => (name === unnamed ? [] : name));
  return { own: shownPlayer.name === unnamed ? undefined : shownPlayer.name, names };
}

/** The player's name, for showing to others. Undefined for someone who never gave one. */
export function playersName({ player }: Context): string | undefined {
  return player.name === unnamed ? undefined : player.name;
}
