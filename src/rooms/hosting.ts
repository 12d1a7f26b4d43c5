import { type FlagValues, overlayFlags } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import { HostDesk } from "./host-desk.ts";
import type { Order } from "./orders.ts";
import type { Room } from "./room.ts";
import type { Ask, RoomDealer } from "./room-game.ts";

export type OpenDealer = (game: string, flags: FlagValues) => Promise<RoomDealer>;

/** The host's powers in a room of games. */
export class Hosting extends HostDesk<Room> {
  readonly #openDealer: OpenDealer;
  /** Each game as it was last played here, so that a book goes on where it was. */
  readonly #dealers = new Map<string, RoomDealer>();

  constructor(room: Room, links: readonly string[], openDealer: OpenDealer) {
    super(room, links);
    this.#openDealer = openDealer;
  }

  override get setup() {
    const { roomGame, chosen } = this.room.dealer;
    return { game: roomGame.manifest.name, chosen };
  }

  /** `from` and `ask` are those of a host's page. */
  override async obey(order: Order, from = this.room.roster.withToken(this.token), ask?: Ask) {
    const { room } = this;
    switch (order.type) {
      case "start":
        return room.start(ask);
      case "end":
        return room.endRound();
      case "watch":
        if (room.dealer.hostKnows)
          throw new InputError("You type the secret, so you watch. Change that in the options.");
        return from && room.setWatching(from, order.watch);
      case "game":
        return this.changeGame(order.game);
      case "options": {
        const { chosen, roomGame } = room.dealer;
        const changes = Object.entries(order.changes).map(([name, to]) => [name, to ?? undefined]);
        const { name, flags } = roomGame.manifest;
        return this.changeGame(name, overlayFlags(flags, chosen, Object.fromEntries(changes)));
      }
      default:
        return super.obey(order);
    }
  }

  /** Without flags, the game goes on as it was last played here. */
  async changeGame(name: string, flags?: FlagValues): Promise<void> {
    const { room } = this;
    this.#dealers.set(room.dealer.roomGame.manifest.name, room.dealer);
    const before = flags ? undefined : this.#dealers.get(name);
    room.changeGame(before ?? (await this.#openDealer(name, flags ?? {})));
  }
}
