import type { FlagValues } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import type { Gathering } from "./gathering.ts";
import type { Member } from "./member.ts";
import type { HostPowers, Order } from "./orders.ts";
import type { Ask } from "./room-game.ts";

/** What the host of any room can do that a player cannot, in a terminal and from a page alike. */
export class HostDesk<Held extends Gathering = Gathering> implements HostPowers {
  readonly room: Held;
  /** The links that others open, the likeliest first. */
  readonly links: readonly string[];
  /** Of the place in the room that the host's terminal has. */
  token: string | undefined;

  constructor(room: Held, links: readonly string[]) {
    this.room = room;
    this.links = links;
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

  /** The game and its flags, where the room plays one. */
  get setup(): { readonly game: string; readonly chosen: FlagValues } | undefined {
    return undefined;
  }

  async obey(order: Order, _from?: Member, _ask?: Ask): Promise<void> {
    const { room } = this;
    if (order.type === "close") return room.close();
    if (order.type === "lock") return room.setLocked(order.locked);
    if (order.type !== "remove") throw new InputError("This room has homework, and no rounds.");
    const guest = room.roster.all.find(({ id, isHost }) => id === order.id && !isHost);
    return guest && room.remove(guest);
  }

  #tellHosts(): void {
    const { links, setup, room } = this;
    for (const host of room.roster.hosts)
      host.tell({ type: "desk", links: [...links], isLocked: room.roster.isLocked, setup });
  }
}
