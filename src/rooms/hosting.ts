import { type FlagValues, overlayFlags } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import type { Member } from "./member.ts";
import type { HostPowers, Order } from "./orders.ts";
import type { Room } from "./room.ts";
import type { Ask, RoomDealer } from "./room-game.ts";

export type OpenDealer = (game: string, flags: FlagValues) => Promise<RoomDealer>;

/** What the host can do that a player cannot, in a terminal and from a page alike. */
export class Hosting implements HostPowers {
  readonly room: Room;
  /** The links that others open, the likeliest first. */
  readonly links: readonly string[];
  /** Of the place in the room that the host's terminal has. */
  token: string | undefined;
  readonly #openDealer: OpenDealer;
  /** Each game as it was last played here, so that a book goes on where it was. */
  readonly #dealers = new Map<string, RoomDealer>();

  constructor(room: Room, links: readonly string[], openDealer: OpenDealer) {
    this.room = room;
    this.links = links;
    this.#openDealer = openDealer;
    room.listen(() => this.#tellHosts());
  }

  /** Whoever opens it runs the room. */
  get privateLink(): string {
    return `${this.links[0]?.split("#")[0]}#host/${this.room.hostKey}`;
  }

  /** Those whom the host can remove. */
  get guests(): Member[] {
    return this.room.roster.all.filter(({ isHost, presence }) => !isHost && presence !== "left");
  }

  /** `from` and `ask` are those of a host's page. */
  async obey(order: Order, from = this.room.roster.withToken(this.token), ask?: Ask) {
    const { room } = this;
    switch (order.type) {
      case "start":
        return room.start(ask);
      case "end":
        return room.endRound();
      case "close":
        return room.close();
      case "lock":
        return room.setLocked(order.locked);
      case "watch":
        if (room.dealer.hostKnows)
          throw new InputError("You type the secret, so you watch. Change that in the options.");
        return from && room.setWatching(from, order.watch);
      case "remove": {
        const guest = room.roster.all.find(({ id, isHost }) => id === order.id && !isHost);
        return guest && room.remove(guest);
      }
      case "game":
        return this.changeGame(order.game);
      case "options": {
        const { chosen, roomGame } = room.dealer;
        const changes = Object.entries(order.changes).map(([name, to]) => [name, to ?? undefined]);
        const { name, flags } = roomGame.manifest;
        return this.changeGame(name, overlayFlags(flags, chosen, Object.fromEntries(changes)));
      }
    }
  }

  /** Without flags, the game goes on as it was last played here. */
  async changeGame(name: string, flags?: FlagValues): Promise<void> {
    const { room } = this;
    this.#dealers.set(room.dealer.roomGame.manifest.name, room.dealer);
    const before = flags ? undefined : this.#dealers.get(name);
    room.changeGame(before ?? (await this.#openDealer(name, flags ?? {})));
  }

  #tellHosts(): void {
    const { roster, dealer } = this.room;
    for (const host of roster.all.filter(({ isHost }) => isHost)) {
      host.tell({
        type: "desk",
        links: [...this.links],
        isLocked: roster.isLocked,
        game: dealer.roomGame.manifest.name,
        chosen: dealer.chosen,
      });
    }
  }
}
