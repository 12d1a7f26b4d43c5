import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import { loadContext } from "../context.ts";
import { playCommand } from "./play.ts";

export async function resumeCommand({ game, ...given }: FlagValues): Promise<void> {
  const { store } = await loadContext(given);
  const games = game === undefined ? catalogue : [manifestNamed(String(game))];
  const save = store.saves().find((each) => games.some(({ name }) => name === each.game));
  if (!save) {
    throw new InputError(
      `There is no saved game${game === undefined ? "" : ` of ${games[0]?.name}`}.`,
    );
  }
  const manifest = manifestNamed(save.game);
  await playCommand(manifest, given, store.resume(save, await manifest.load()));
}
