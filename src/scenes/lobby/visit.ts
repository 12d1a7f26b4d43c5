import { loadTerminalView } from "../../games/terminal-views.ts";
import type { Hosting } from "../../rooms/hosting.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { roomGames } from "../../rooms/room-game.ts";
import { resultSentences } from "../../rooms/wording.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { guardedScene } from "./guarded-scene.ts";
import { RoomScene } from "./room-scene.ts";

/** Joins a room and shows it until the visit ends. If the host ended it, it gives lines that say so. */
export async function visitOnScreen(
  ui: UiContext,
  client: RoomClient,
  hosting?: Hosting,
): Promise<string[]> {
  const views = roomGames.map(async ({ name }) => [name, await loadTerminalView(name)] as const);
  const scene = new RoomScene(ui, client, hosting, new Map(await Promise.all(views)));
  let closeScene = () => {};
  ui.stack.show<void>((close) => {
    closeScene = close;
    return hosting ? scene : guardedScene(scene, (error) => client.distrust(error));
  });
  ui.stack.stopped.then(() => (hosting ? hosting.room.close() : client.leave()));
  client.connect();
  try {
    const farewell = await client.ended;
    if (farewell === undefined) return [];
    await scene.part(farewell);
    const { room } = client;
    return [...(room?.state === "results" ? resultSentences(room) : []), farewell];
  } finally {
    hosting?.room.close();
    closeScene();
  }
}
