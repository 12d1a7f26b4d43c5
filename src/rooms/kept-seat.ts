import type { Context } from "../session/context.ts";
import { StorageError } from "../session/storage.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { tidyCode } from "./code.ts";
import type { JoinOptions } from "./room-client.ts";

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

/** The options that take back the seat which this name last had in a room, and keep a new one. */
export function keptSeat(
  { platform: { storage }, common }: Context,
  { code, name, watch, lines }: Pick<JoinOptions, "code" | "name" | "watch" | "lines">,
): { seat: JoinOptions["seat"]; welcomed(token: string): void } {
  const key = `${fingerprint(`${tidyCode(code)} ${name.trim().toLowerCase()} ${watch} ${lines}`)} `;
  const kept = () => ignoringStorageErrors(() => storage.read(seatsName))?.split("\n") ?? [];
  const token = kept()
    .findLast((line) => line.startsWith(key))
    ?.slice(key.length, key.length + 64);
  return {
    // Another window of the same name may still be sitting there.
    seat: token === undefined ? undefined : { token, takeOver: false },
    welcomed(fresh) {
      if (common["no-save"] || fresh === token) return;
      const seats = [...kept(), key + fresh].filter(Boolean).slice(-mostSeatsKept);
      ignoringStorageErrors(() => storage.write(seatsName, seats.join("\n")));
    },
  };
}
