import { joinInLines } from "../../app/live-homework/pupil-lines.ts";
import { withStandardLines } from "../../node/pipes/standard-lines.ts";
import type { Hosting } from "../../rooms/hosting.ts";
import { playRoomInLines } from "../../rooms/plain-player.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import type { Context } from "../../session/context.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { hostCommands } from "./host-commands.ts";

/** Waits for a visit to end, though a line of input is still awaited. Ctrl+C is a way to leave. */
export async function untilEnded(client: RoomClient): Promise<string | undefined> {
  const leave = () => client.leave();
  process.once("SIGINT", leave);
  client.connect();
  try {
    return await client.ended;
  } finally {
    process.off("SIGINT", leave);
    process.stdin.destroy();
  }
}

/** A visit to a room in plain mode. `open` may use the terminal for its own questions. */
export function visitInLines(
  context: Context,
  open: (terminal: LineTerminal) => Promise<{ client: RoomClient; hosting?: Hosting }>,
): Promise<void> {
  return withStandardLines(process.stdin, async (terminal) => {
    const { client, hosting } = await open(terminal);
    if (hosting) playRoomInLines(context, client, terminal, hostCommands(hosting, terminal));
    else joinInLines(context, client, terminal);
    const farewell = await untilEnded(client).finally(() => hosting?.room.close());
    if (farewell !== undefined) await terminal.say([farewell]);
  });
}
