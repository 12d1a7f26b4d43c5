import { socketDial } from "../../node/server/sockets.ts";
import { keptSeat } from "../../rooms/kept-seat.ts";
import { type JoinOptions, RoomClient } from "../../rooms/room-client.ts";
import { parseRoomLink } from "../../rooms/room-link.ts";
import { sealedDial } from "../../rooms/sealing/sealed-dial.ts";
import type { Context } from "../../session/context.ts";

/** A client for the room at a link. It takes back the seat that this name last had there. */
export function visitorAt(
  context: Context,
  link: string,
  player: Pick<JoinOptions, "name" | "watch" | "lines" | "byHand">,
): RoomClient {
  const { address, code } = parseRoomLink(link);
  const seat = keptSeat(context, code, player);
  return new RoomClient(context, {
    ...player,
    ...seat,
    dial: sealedDial(socketDial(address), code),
  });
}
