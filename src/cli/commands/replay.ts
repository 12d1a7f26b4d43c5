import type { FlagValues } from "../../contract/flags.ts";
import { isRefused } from "../../engine/rules.ts";
import { readPipedText, readText } from "../../node/files/text.ts";
import { complain, print, write } from "../../node/terminal/output.ts";
import { tellReplay } from "../../scenes/plain/replay.ts";
import { watchReplay } from "../../scenes/replay/replay-viewer.ts";
import type { Context } from "../../session/context.ts";
import { jsonLine } from "../../session/protocol.ts";
import {
  loadRecording,
  loadStoredRecording,
  longestWatched,
  type Recording,
} from "../../session/recording.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";

async function printJson({ steps, start }: Recording): Promise<void> {
  const match = start();
  await write(jsonLine(match, { events: [] }));
  for (const step of steps) {
    const events = match.apply(step);
    if (!isRefused(events)) await write(jsonLine(match, { events }));
  }
}

async function findRecording(context: Context, named: string): Promise<Recording> {
  const { store, warnings } = context;
  const most = wantsFullScreen(context) ? longestWatched : Infinity;
  const warn = (message: string) => warnings.push(message);
  if (named !== "last") {
    return loadRecording(
      named === "-" ? await readPipedText() : readText(named),
      named,
      warn,
      most,
    );
  }
  return loadStoredRecording(store.storage, store.replay(), warn, most);
}

export async function replayCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  const { common, warnings } = context;
  const recording = await findRecording(context, String(given.file ?? "last"));

  if (wantsFullScreen(context)) return inFullScreen(context, (ui) => watchReplay(ui, recording));
  warnings.forEach(complain);
  return common.json ? printJson(recording) : tellReplay(recording, common, print);
}
