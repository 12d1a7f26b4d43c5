import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { writeHandIn } from "../../node/files/hand-in-file.ts";
import { readLines } from "../../node/files/lines.ts";
import { complain, print, write } from "../../node/terminal/output.ts";
import { playRoomInJson } from "../../rooms/json-player.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { visitOnScreen } from "../../scenes/lobby/visit.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";
import { untilEnded, visitInLines } from "../rooms/in-lines.ts";
import { usualName } from "../rooms/player-name.ts";
import { visitorAt } from "../rooms/visit.ts";

async function joinInJson(client: RoomClient, watch: boolean): Promise<void> {
  const moves = watch ? undefined : readLines(process.stdin);
  playRoomInJson(client, moves, write).catch((error: unknown) => client.fail(error));
  client.listen(({ kind }) => {
    if (kind === "homework")
      client.fail(new InputError("This room has homework. Join it without --json."));
  });
  const farewell = await untilEnded(client);
  if (farewell !== undefined) complain(farewell);
}

export async function joinCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  const { json } = context.common;
  const onScreen = wantsFullScreen(context);
  const watch = given.watch === true;
  const client = visitorAt(context, String(given.url), {
    name: String(given.name ?? usualName(context)),
    watch,
    lines: !onScreen && !json,
    byHand: process.stdin.isTTY === true && !json,
  });
  if (!onScreen) {
    context.warnings.forEach(complain);
    return json ? joinInJson(client, watch) : visitInLines(context, async () => ({ client }));
  }
  let parting: string[] = [];
  await inFullScreen(context, async (ui) => {
    parting = await visitOnScreen(ui, client, { writeHandIn });
  });
  await print(parting);
}
