import type { Finished } from "../../contract/records.ts";
import { catalogue } from "../../games/catalogue.ts";
import { loadRecording } from "../../session/recording.ts";
import { readHistory } from "../../session/records/history.ts";
import { listReplays } from "../../session/records/replays.ts";
import type { Store } from "../../session/records/store.ts";
import { localTime } from "../../text/calendar.ts";
import { alignColumns, truncate } from "../../text/layout.ts";
import { printable } from "../../text/printable.ts";
import { choose, tell } from "../common/dialogs.ts";
import type { UiContext } from "../play/play-scene.ts";
import { watchReplay } from "./replay-viewer.ts";

/** For each game, the words for a result: its outcome, its figure, and whether it is a best. */
async function describers(store: Store): Promise<Map<string, (result: Finished) => string>> {
  const entries = catalogue.map(async ({ name, load }) => {
    const ranking = (await load()).records?.ranking;
    const { bests } = store.profile(name);
    const describe = ({ outcome, figures, id }: Finished) => {
      const value = ranking && figures[ranking.figure];
      const best = bests.some((each) => each.id === id);
      return [outcome, value !== undefined && `${value} ${ranking?.unit}`, best && "best"]
        .filter(Boolean)
        .join(", ");
    };
    return [name, describe] as const;
  });
  return new Map(await Promise.all(entries));
}

/** Lets the player watch one stored replay after another. */
export async function browseReplays(ui: UiContext, store: Store): Promise<void> {
  const { stack } = ui;
  const replays = listReplays(store.home.replays);
  if (replays.length === 0)
    return tell(stack, "Replays", "There is no replay yet. Every game that you finish leaves one.");

  const results = new Map(
    readHistory(store.home.history, store.warn).map((result) => [result.id, result]),
  );
  const describe = await describers(store);
  const labels = alignColumns(
    replays.map(({ game, id }) => {
      const result = results.get(id);
      if (!result) return ["", game];
      return [
        localTime(result.at).slice(5),
        game,
        truncate(printable(result.mode), 20),
        describe.get(game)?.(result) ?? "",
      ];
    }),
  );
  const choices = labels.map((label, index) => ({ label, answer: index }));
  let first = 0;
  for (;;) {
    const index = await choose(stack, { title: "Replays", choices, first });
    const replay = index === undefined ? undefined : replays[index];
    if (!replay) return;
    first = replays.indexOf(replay);
    await watchReplay(ui, await loadRecording(replay.path, store.warn));
  }
}
