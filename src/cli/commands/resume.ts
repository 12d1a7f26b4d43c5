import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import { findHome } from "../../node/storage/home.ts";
import { complain } from "../../node/terminal/output.ts";
import { Store } from "../../session/records/store.ts";
import { playCommand } from "./play.ts";

export async function resumeCommand({ game, ...given }: FlagValues): Promise<void> {
  const store = new Store(findHome(), complain);
  const name = game ?? store.savedGames(catalogue.map((manifest) => manifest.name))[0];
  if (name === undefined) throw new InputError("There is no saved game.");
  const manifest = manifestNamed(String(name));
  await playCommand(manifest, given, store.resume(manifest.name, await manifest.load()));
}
