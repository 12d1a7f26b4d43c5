import { lobbyFor } from "../../app/lobby/controller.ts";
import { loadTerminalView } from "../../games/terminal-views.ts";
import type { HostDesk } from "../../rooms/host-desk.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { roomGames } from "../../rooms/room-game.ts";
import { untilTrue } from "../../rooms/waiting.ts";
import { resultSentences } from "../../rooms/wording.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { guardedScene } from "./guarded-scene.ts";
import type { WriteHandIn } from "./homework.ts";
import { HostControls } from "./host-controls.ts";
import { RoomScene } from "./room-scene.ts";

interface Visit {
  readonly hosting?: HostDesk;
  /** Whether the visit's last words stand until Esc, where the caller cannot print them. */
  readonly stays?: boolean;
  /** For a pupil whose homework outlasts the room. */
  readonly writeHandIn?: WriteHandIn;
}

/** Joins a room and shows it until the visit ends. If the host ended it, it gives lines that say so. */
export async function visitOnScreen(
  ui: UiContext,
  client: RoomClient,
  { hosting, stays, writeHandIn }: Visit = {},
): Promise<string[]> {
  const loading = roomGames.map(async ({ name }) => [name, await loadTerminalView(name)] as const);
  const views = new Map(await Promise.all(loading));
  const lobby = lobbyFor(ui.context, client, hosting);
  const controls = hosting && new HostControls(ui, lobby, hosting.privateLink);
  const scene = new RoomScene(ui, lobby, controls, views);
  let closeScene = () => {};
  ui.stack.show<void>((close) => {
    closeScene = close;
    return hosting ? scene : guardedScene(scene, (error) => client.distrust(error));
  });
  ui.stack.stopped.then(() => (hosting ? hosting.room.close() : client.leave()));
  client.connect();
  try {
    await Promise.race([client.parting, untilTrue(client, () => client.hasHomework)]);
    if (client.hasHomework && writeHandIn) {
      closeScene();
      return await (await import("./homework.ts")).homeworkOnScreen(ui, client, writeHandIn);
    }
    const farewell = await client.ended.catch((error: unknown) => {
      if (stays && client.room) return String(error);
      throw error;
    });
    if (farewell === undefined) return [];
    await (stays ? scene.untilDismissed() : scene.untilPodiumIsSeen());
    const { room } = client;
    return [...(room?.state === "results" ? resultSentences(room) : []), farewell];
  } finally {
    hosting?.room.close();
    lobby.setRunning(false);
    closeScene();
  }
}
