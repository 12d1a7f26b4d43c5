import type { Choice } from "../../contract/form.ts";
import { catalogue } from "../../games/catalogue.ts";
import type { StoredReplay } from "../../session/records/replays.ts";
import type { Store } from "../../session/records/store.ts";
import { modeLabel, resultLabel } from "../../session/records/wording.ts";
import { localTime } from "../../text/calendar.ts";
import { alignColumns, truncate } from "../../text/layout.ts";

export const noReplays = "There is no replay yet. Every game that you finish leaves one.";

export interface ListedReplay extends StoredReplay {
  /** What the history says of it, in a player's words. */
  readonly played?: { readonly at: number; readonly mode: string; readonly ending: string };
  readonly isBest: boolean;
}

/** The stored replays, newest first. */
export async function listedReplays(store: Store): Promise<ListedReplay[]> {
  const replays = store.replays();
  const games = catalogue.filter(({ name }) => replays.some(({ game }) => game === name));
  const loading = games.map(async ({ name, load }) => [name, (await load()).records] as const);
  const records = new Map(await Promise.all(loading));
  const profiles = await store.currentProfiles(games);
  const results = new Map((await store.history()).map((result) => [result.id, result]));
  return replays.map((replay) => {
    const result = results.get(replay.id);
    const own = records.get(replay.game);
    const isBest = profiles.get(replay.game)?.bests.some(({ id }) => id === replay.id) ?? false;
    if (!result) return { ...replay, isBest };
    const [mode, ending] = [modeLabel(own, result.mode), resultLabel(own, result)];
    return { ...replay, isBest, played: { at: result.at, mode, ending } };
  });
}

/** The same as choices, each with its game, its time, its mode and who won. */
export async function replayChoices(store: Store): Promise<Choice<StoredReplay>[]> {
  const replays = await listedReplays(store);
  const labels = alignColumns(
    replays.map(({ game, played }) =>
      played ? [game, localTime(played.at).slice(5), truncate(played.mode, 32)] : [game],
    ),
  );
  return replays.map((replay, index) => {
    const words = [replay.played?.ending, replay.isBest && "best"];
    return { label: labels[index] ?? "", note: words.filter(Boolean).join(", "), answer: replay };
  });
}
