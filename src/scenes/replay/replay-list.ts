import type { Finished } from "../../contract/records.ts";
import { catalogue } from "../../games/catalogue.ts";
import { loadStoredRecording } from "../../session/recording.ts";
import type { Store } from "../../session/records/store.ts";
import { localTime } from "../../text/calendar.ts";
import { alignColumns, truncate } from "../../text/layout.ts";
import { printable } from "../../text/printable.ts";
import { choose, tell } from "../common/dialogs.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { watchReplay } from "./replay-viewer.ts";

/** For each game, the words for a result: its outcome, its figure, and whether it is a best. */
async function describers(store: Store): Promise<Map<string, (result: Finished) => string>> {
  const profiles = await store.currentProfiles(catalogue);
  const entries = catalogue.map(async ({ name, load }) => {
    const ranking = (await load()).records?.ranking;
    const bests = profiles.get(name)?.bests ?? [];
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
export async function browseReplays(ui: UiContext): Promise<void> {
  const { stack } = ui;
  const { store } = ui.context;
  const replays = store.replays();
  if (replays.length === 0)
    return tell(stack, "Replays", "There is no replay yet. Every game that you finish leaves one.");

  const results = new Map(store.history().map((result) => [result.id, result]));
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
    await watchReplay(ui, await loadStoredRecording(store.storage, replay, store.warn));
  }
}
