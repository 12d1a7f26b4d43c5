import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Context } from "../../session/context.ts";
import { loadRecording, type Recording } from "../../session/recording.ts";

/** The replay that `#replay` names: one that a link carries, one by its id, or the last. */
export async function findReplay(
  { store, platform, warnings }: Context,
  { file = "last", id }: FlagValues,
): Promise<{ recording: Recording; text: string }> {
  const stored = store.replays().find((replay) => id === undefined || replay.id === id);
  const name = file === "last" ? stored?.name : String(file);
  if (name === undefined && id !== undefined) throw new InputError("That replay is not kept here.");
  if (name === undefined) throw new InputError("There is no replay yet. Finish a game first.");
  const text =
    file === "last" ? (store.storage.read(name) ?? "") : await platform.files().text(name);
  return { text, recording: await loadRecording(text, name, (message) => warnings.push(message)) };
}
