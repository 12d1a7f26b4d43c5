import type { FlagValues } from "../../contract/flags.ts";
import type { Context } from "../../session/context.ts";
import { loadRecording, type Recording } from "../../session/recording.ts";

/** The replay that `#replay` names: one that a link carries, one by its id, or the last. */
export async function findReplay(
  { store, platform, warnings }: Context,
  { file = "last", id }: FlagValues,
): Promise<{ recording: Recording; text: string }> {
  const name = file === "last" ? store.replay(id?.toString()).name : String(file);
  const text =
    file === "last" ? (store.storage.read(name) ?? "") : await platform.files().text(name);
  return { text, recording: await loadRecording(text, name, (message) => warnings.push(message)) };
}
