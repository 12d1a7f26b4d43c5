import { noReplays, replayChoices } from "../../app/replay/replay-choices.ts";
import { loadStoredRecording } from "../../session/recording.ts";
import { choose, tell } from "../common/dialogs.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { watchReplay } from "./replay-viewer.ts";

/** Lets the player watch one stored replay after another. */
export async function browseReplays(ui: UiContext): Promise<void> {
  const { stack } = ui;
  const { store } = ui.context;
  const choices = await replayChoices(store);
  if (choices.length === 0) return tell(stack, "Replays", noReplays);
  for (let first = 0; ; ) {
    const replay = await choose(stack, { title: "Replays", choices, first });
    if (!replay) return;
    first = choices.findIndex(({ answer }) => answer === replay);
    await watchReplay(ui, await loadStoredRecording(store.storage, replay, store.warn));
  }
}
