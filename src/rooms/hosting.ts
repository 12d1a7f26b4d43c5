import type { FlagValues } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";
import type { RoomDealer } from "./room-game.ts";

export type OpenDealer = (game: string, flags: FlagValues) => Promise<RoomDealer>;

/** What the host can do that a player cannot, in full screen and in plain mode alike. */
export class Hosting {
  readonly room: Room;
  /** The links that others open, the likeliest first. */
  readonly links: readonly string[];
  /** Of the host's own place in the room. */
  token: string | undefined;
  readonly #openDealer: OpenDealer;
  /** Each game as it was last played here, so that a book goes on where it was. */
  readonly #dealers = new Map<string, RoomDealer>();
  #wantsToWatch: boolean;

  constructor(room: Room, links: readonly string[], openDealer: OpenDealer, watch: boolean) {
    this.room = room;
    this.links = links;
    this.#openDealer = openDealer;
    this.#wantsToWatch = watch;
  }

  get isWatching(): boolean {
    return this.#wantsToWatch || this.room.dealer.hostKnows;
  }

  /** Those whom the host can remove. */
  get guests(): Member[] {
    const { all } = this.room.roster;
    return all.filter(({ token, presence }) => token !== this.token && presence !== "left");
  }

  /** Without flags, the game goes on as it was last played here. */
  async changeGame(name: string, flags?: FlagValues): Promise<void> {
    const { room } = this;
    this.#dealers.set(room.dealer.roomGame.manifest.name, room.dealer);
    const before = flags ? undefined : this.#dealers.get(name);
    room.changeGame(before ?? (await this.#openDealer(name, flags ?? {})));
    const me = room.roster.withToken(this.token);
    if (me) room.setWatching(me, this.isWatching);
  }

  setWatching(watch: boolean): void {
    const { room } = this;
    if (room.dealer.hostKnows)
      throw new InputError("You type the secret, so you watch. Change that in the options.");
    const me = room.roster.withToken(this.token);
    if (me) room.setWatching(me, watch);
    this.#wantsToWatch = watch;
  }
}
