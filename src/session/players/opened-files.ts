import type { Store } from "../records/store.ts";
import type { Player, Players } from "./players.ts";

/** The page's opened files are everyone's. These are the others whose shelf or choices name one. */
export async function othersUsing(
  { players, player, store }: { players: Players; player: Player; store: Store },
  path: string,
): Promise<Player[]> {
  const users: Player[] = [];
  for (const other of players.all().filter(({ folder }) => folder !== player.folder)) {
    const { storage } = await players.storeOf(other, store.warn);
    const texts = storage.list("progress").map((file) => storage.read(`progress/${file}`));
    if (texts.some((text) => text?.includes(JSON.stringify(path)))) users.push(other);
  }
  return users;
}
