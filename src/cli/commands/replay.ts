import type { CommonValues } from "../../contract/common-flags.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Match } from "../../engine/match.ts";
import { type GameEvent, isRefused } from "../../engine/rules.ts";
import { readPipedText, readText } from "../../node/files/text.ts";
import { complain, print, write } from "../../node/terminal/output.ts";
import { watchReplay } from "../../scenes/replay/replay-viewer.ts";
import type { Context } from "../../session/context.ts";
import { linesOf } from "../../session/plain.ts";
import { jsonLine } from "../../session/protocol.ts";
import { loadRecording, loadStoredRecording, type Recording } from "../../session/recording.ts";
import { transitionLines } from "../../session/transitions.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";

function* eventsByStep({ steps }: Recording, match: Match): Generator<readonly GameEvent[]> {
  for (const step of steps) {
    const played = match.apply(step);
    if (!isRefused(played)) yield played;
  }
}

async function printJson(recording: Recording): Promise<void> {
  const match = recording.start();
  await write(jsonLine(match, { events: [] }));
  for (const events of eventsByStep(recording, match)) await write(jsonLine(match, { events }));
}

async function printPlain(recording: Recording, common: CommonValues): Promise<void> {
  const lines = linesOf(recording.game, common);
  const { inspect } = common;
  const match = recording.start();
  await print(lines.opening(match));
  for (const events of eventsByStep(recording, match)) {
    await print([...(inspect ? transitionLines(events) : []), ...lines.after(match, events)]);
  }
  if (match.over) await print(lines.ending?.(match, match.result, match.events) ?? []);
}

async function findRecording({ store, warnings }: Context, named: string): Promise<Recording> {
  const warn = (message: string) => warnings.push(message);
  if (named !== "last") {
    return loadRecording(named === "-" ? await readPipedText() : readText(named), named, warn);
  }
  const [last] = store.replays();
  if (!last) throw new InputError("There is no replay yet. Finish a game first.");
  return loadStoredRecording(store.storage, last, warn);
}

export async function replayCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  const { common, warnings } = context;
  const recording = await findRecording(context, String(given.file ?? "last"));

  if (wantsFullScreen(context)) return inFullScreen(context, (ui) => watchReplay(ui, recording));
  warnings.forEach(complain);
  return common.json ? printJson(recording) : printPlain(recording, common);
}
