import type { FlagValues } from "../../contract/flags.ts";
import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import { loadContext } from "../context.ts";
import { playCommand } from "./play.ts";

export async function resumeCommand({ game, ...given }: FlagValues): Promise<void> {
  const { store, player } = await loadContext(given);
  const games = game === undefined ? catalogue : [manifestNamed(String(game))];
  const save = store.lastSave(games);
  const manifest = manifestNamed(save.game);
  await playCommand(
    manifest,
    { ...given, as: player.name },
    store.resume(save, await manifest.load()),
  );
}
