import type { Choice } from "../../contract/form.ts";
import { catalogue } from "../../games/catalogue.ts";
import type { StoredReplay } from "../../session/records/replays.ts";
import type { Store } from "../../session/records/store.ts";
import { modeLabel, resultLabel } from "../../session/records/wording.ts";
import { localTime } from "../../text/calendar.ts";
import { alignColumns, truncate } from "../../text/layout.ts";

export const noReplays = "There is no replay yet. Every game that you finish leaves one.";

/** The stored replays, newest first, each with its game, its time, its mode and who won. */
export async function replayChoices(store: Store): Promise<Choice<StoredReplay>[]> {
  const replays = store.replays();
  const games = catalogue.filter(({ name }) => replays.some(({ game }) => game === name));
  const loading = games.map(async ({ name, load }) => [name, (await load()).records] as const);
  const records = new Map(await Promise.all(loading));
  const profiles = await store.currentProfiles(games);
  const results = new Map((await store.history()).map((result) => [result.id, result]));
  const labels = alignColumns(
    replays.map(({ game, id }) => {
      const result = results.get(id);
      if (!result) return [game];
      return [
        game,
        localTime(result.at).slice(5),
        truncate(modeLabel(records.get(game), result.mode), 32),
      ];
    }),
  );
  return replays.map((replay, index) => {
    const result = results.get(replay.id);
    const isBest = profiles.get(replay.game)?.bests.some(({ id }) => id === replay.id);
    const words = [result && resultLabel(records.get(replay.game), result), isBest && "best"];
    return { label: labels[index] ?? "", note: words.filter(Boolean).join(", "), answer: replay };
  });
}
