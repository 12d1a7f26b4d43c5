// What the page's home offers. It loads no game and reads no history.

import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { catalogue } from "../../games/catalogue.ts";
import { playersFlags } from "../../session/chosen-flags.ts";
import type { Context } from "../../session/context.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import { ordinarySave, savesOnOffer } from "./saves.ts";

export interface HomeGame {
  readonly manifest: ListedGame;
  /** The flags that a new game opens with, beside the player's own. */
  readonly flags: FlagValues;
  readonly save: StoredSave | undefined;
  /** To be called as a new game is opened, so that a beginner comes back to the same place. */
  begin(): void;
}

export interface Home {
  readonly games: readonly HomeGame[];
  /** The game to continue. */
  readonly latest: StoredSave | undefined;
}

function homeGame(context: Context, manifest: ListedGame, save: StoredSave | undefined): HomeGame {
  const { store, common } = context;
  const { name, fromMenu, forBeginners } = manifest;
  const own = playersFlags(context, manifest);
  const isBeginner =
    forBeginners !== undefined &&
    Object.keys(own).length === 0 &&
    !store.profiles.stored(name).derived?.recentIds.length;
  const offered = { ...fromMenu, ...(isBeginner && forBeginners) };
  const standing = Object.entries(overlayFlags(manifest.flags, offered, own));
  return {
    manifest,
    save,
    flags: Object.fromEntries(standing.filter(([flag]) => !Object.hasOwn(own, flag))),
    begin() {
      if (isBeginner && !common["no-save"]) store.progress.choose(manifest, forBeginners);
    },
  };
}

export function homeOf(context: Context): Home {
  const saves = savesOnOffer(context);
  return {
    games: catalogue.map((manifest) => homeGame(context, manifest, ordinarySave(saves, manifest))),
    latest: saves[0],
  };
}
