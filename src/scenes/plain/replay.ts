import type { CommonValues } from "../../contract/common-flags.ts";
import { isRefused } from "../../engine/rules.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { linesOf } from "../../session/plain.ts";
import type { Recording } from "../../session/recording.ts";
import { transitionLines } from "../../session/transitions.ts";

/** Tells a recorded game from start to end, as plain mode told it. */
export async function tellReplay(
  { game, steps, start }: Recording,
  common: Pick<CommonValues, "spoken" | "inspect">,
  say: LineTerminal["say"],
): Promise<void> {
  const lines = linesOf(game, common);
  const match = start();
  await say(lines.opening(match));
  for (const step of steps) {
    const events = match.apply(step);
    if (isRefused(events)) continue;
    await say([...(common.inspect ? transitionLines(events) : []), ...lines.after(match, events)]);
  }
  if (match.over) await say(lines.ending?.(match, match.result, match.events) ?? []);
}
