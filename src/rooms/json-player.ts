import type { GameEvent } from "../engine/rules.ts";
import { printableJson } from "../text/printable.ts";
import type { RoomClient } from "./room-client.ts";
import { isPlaying, playAndWait, untilScriptIsDone, untilTrue } from "./waiting.ts";

/** JSON mode in a room. A line that comes between rounds waits for the next one. */
export async function playRoomInJson(
  client: RoomClient,
  lines: AsyncIterable<string> | undefined,
  write: (line: string) => void,
): Promise<void> {
  let isAwaited = false;

  function print(events: readonly GameEvent[], error?: string): void {
    const { view = null, result = null, toMove = false } = client.round ?? {};
    isAwaited = toMove;
    write(`${printableJson({ view, events, result, toMove, error })}\n`);
  }

  client.listen((news) => {
    if (news.kind === "view") print(news.events, news.error);
    else if (news.kind === "round") print(client.round?.events ?? []);
    // The round has been ended while it waited for this player.
    else if (news.kind === "room" && isAwaited && !client.round?.toMove) print([]);
  });
  if (!lines) return;
  for await (const line of lines) {
    await untilTrue(client, () => isPlaying(client));
    const refusal = await playAndWait(client, line);
    if (refusal !== undefined) print([], refusal);
  }
  await untilScriptIsDone(client);
  client.leave();
}
