import { signal } from "@preact/signals";
import { type Player, Players } from "../../session/players/players.ts";
import { Store } from "../../session/records/store.ts";
import { forgetAnnouncements } from "../../ui/web/live-region.tsx";
import type { PagePlatform } from "../platform.ts";

const noteName = "coinop-player";

/** A tab's own storage outlasts a reload, and no other tab can change it. A browser may forbid it. */
function inTabStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Who plays in this tab. */
export class Seat {
  readonly players: Players;
  /** The player, for the header: once there are two, and one has been chosen. */
  readonly shown = signal<Player | undefined>(undefined);
  /** Until someone is chosen these stand in, and nothing may be played. */
  player: Player;
  store: Store;
  /** The chosen player's folder. */
  #chosen = inTabStorage((storage) => storage.getItem(noteName)) ?? undefined;
  /** The folder of the player whose store is open. */
  #opened: string | undefined;
  readonly #warn: (message: string) => void;

  constructor({ storage, clock }: PagePlatform, warn: (message: string) => void) {
    this.players = new Players(storage, clock);
    this.player = this.players.current();
    this.store = new Store(storage, clock, warn);
    this.#warn = warn;
  }

  get isTaken(): boolean {
    return this.#opened !== undefined;
  }

  /** It takes effect at the next `update`, so that what is on show is left as its own player's. */
  choose({ folder }: Player): void {
    this.#chosen = folder;
    inTabStorage((storage) => storage.setItem(noteName, folder));
  }

  /** Follows the choice, and what other tabs have done to the players. */
  async update(): Promise<void> {
    const { players } = this;
    // Someone alone stays in their seat when a second player is added.
    if (!players.several) this.choose(players.current());
    const folder = this.#chosen;
    const player = folder === undefined ? undefined : players.inFolder(folder);
    if (player && folder !== this.#opened) {
      const store = await players.storeOf(player, this.#warn);
      if (folder !== this.#chosen) return this.update();
      this.store = store;
      forgetAnnouncements();
    }
    this.#opened = player?.folder;
    this.player = player ?? players.current();
    this.shown.value = players.several ? player : undefined;
  }
}
