import { socketDial } from "../../node/server/sockets.ts";
import { type JoinOptions, RoomClient } from "../../rooms/room-client.ts";
import { parseRoomLink } from "../../rooms/room-link.ts";
import type { Context } from "../../session/context.ts";
import { StorageError } from "../../session/storage.ts";
import { fingerprint } from "../../text/fingerprint.ts";

/** A line for each of the last rooms: a fingerprint of its code and the player's name, and the token. */
const seatsName = "room-seats.txt";
const mostSeatsKept = 20;

/** Without its token, a player who starts coinop again joins as someone new. */
function ignoringStorageErrors<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof StorageError) return undefined;
    throw error;
  }
}

/** A client for the room at a link. It takes back the seat that this name last had there. */
export function visitorAt(
  context: Context,
  link: string,
  player: Pick<JoinOptions, "name" | "watch" | "lines" | "byHand">,
): RoomClient {
  const { storage } = context.platform;
  const { address, code } = parseRoomLink(link);
  const key = `${fingerprint(`${code} ${player.name} ${player.watch} ${player.lines}`)} `;
  const kept = () => ignoringStorageErrors(() => storage.read(seatsName))?.split("\n") ?? [];
  const token = kept()
    .findLast((line) => line.startsWith(key))
    ?.slice(key.length, key.length + 64);
  return new RoomClient(context, {
    ...player,
    dial: socketDial(address),
    code,
    // Another terminal of the same name may still be sitting there.
    seat: token === undefined ? undefined : { token, takeOver: false },
    welcomed(fresh) {
      if (context.common["no-save"] || fresh === token) return;
      const lines = [...kept(), key + fresh].filter(Boolean).slice(-mostSeatsKept);
      ignoringStorageErrors(() => storage.write(seatsName, lines.join("\n")));
    },
  });
}
