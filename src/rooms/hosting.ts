import type { FlagValues } from "../contract/flags.ts";
import type { Room } from "./room.ts";
import type { RoomDealer } from "./room-game.ts";

/** What the host's own screen has that a player's has not. */
export interface Hosting {
  readonly room: Room;
  /** The links that others open, the likeliest first. */
  readonly links: readonly string[];
  /** Prepares another game, or the same with other flags. */
  openDealer(game: string, flags: FlagValues): Promise<RoomDealer>;
}
