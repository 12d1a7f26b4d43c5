import { formatResult, parseHistory } from "../formats/history-lines.ts";
import { historyName, profileName } from "../stored-names.ts";
import { sharedGames } from "./household.ts";
import { type Player, type Players, unnamed } from "./players.ts";

/**
 * Gives a player's name to their seat in the household's results, so that a rivalry goes on. Each
 * player's own history stays as it was played.
 */
export async function nameInHousehold(
  players: Players,
  player: Player,
  from: string,
  warn: (message: string) => void,
): Promise<void> {
  const own = await players.storeOf(player, warn);
  const storage = own.household?.storage;
  if (!storage || player.name === unnamed) return;
  const ownIds = new Set((await own.history()).map(({ id }) => id));
  for (const { name: game, load } of sharedGames) {
    const { renamed } = (await load()).records ?? {};
    if (!renamed) continue;
    const renamedLine = (line: string) => {
      const [result] = parseHistory(line).results;
      if (result?.game !== game) return line;
      const after = renamed(result, { from, to: player.name, isOwn: ownIds.has(result.id) });
      return after === result ? line : formatResult(after).trimEnd();
    };
    await storage.load?.(historyName);
    storage.exclusively(historyName, () => {
      const before = storage.read(historyName) ?? "";
      const after = before.split("\n").map(renamedLine).join("\n");
      if (after === before) return;
      storage.write(historyName, after);
      storage.remove(profileName(game));
    });
  }
}
