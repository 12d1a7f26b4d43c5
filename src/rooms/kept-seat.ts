import type { Context } from "../session/context.ts";
import { StorageError } from "../session/storage.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { tidyCode } from "./code.ts";
import { mostTokens } from "./limits.ts";
import type { JoinOptions } from "./room-client.ts";

/** A line for each of the last seats: a fingerprint of the code and the player's name, and the token. */
const seatsName = "room-seats.txt";
const mostSeatsKept = 200;

/** Without its token, a player who starts coinop again joins as someone new. */
function ignoringStorageErrors<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof StorageError) return undefined;
    throw error;
  }
}

/** The options that take back a seat which this name has had in a room, and keep a new one. */
export function keptSeat(
  { platform: { storage }, common }: Context,
  code: string,
  { name, watch, lines }: Pick<JoinOptions, "name" | "watch" | "lines">,
): Required<Pick<JoinOptions, "seat" | "welcomed">> {
  const keyOf = (called: string) =>
    `${fingerprint(`${tidyCode(code)} ${called.trim().toLowerCase()} ${watch} ${lines}`)} `;
  const key = keyOf(name);
  const kept = () => ignoringStorageErrors(() => storage.read(seatsName))?.split("\n") ?? [];
  const tokens = kept()
    .filter((line) => line.startsWith(key))
    .map((line) => line.slice(key.length, key.length + 64));
  return {
    // Another window of the same name may still be sitting there.
    seat: { tokens: tokens.slice(-mostTokens), takeOver: false },
    welcomed(token, shownName) {
      if (common["no-save"] || tokens.includes(token)) return;
      // One who became "Ann 2" may come back under either name.
      const seats = new Set([...kept(), key + token, keyOf(shownName) + token].filter(Boolean));
      const text = [...seats].slice(-mostSeatsKept).join("\n");
      ignoringStorageErrors(() => storage.write(seatsName, text));
    },
  };
}
