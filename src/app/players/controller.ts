import { faultOf, InputError } from "../../engine/input-error.ts";
import type { Context } from "../../session/context.ts";
import type { Person } from "../../session/formats/roster.ts";
import {
  addPlayer,
  changePlayer,
  checkRemovable,
  freshLook,
} from "../../session/players/changing.ts";
import { checkedName, findNamed } from "../../session/players/names.ts";
import { type Player, unnamed } from "../../session/players/players.ts";
import { StorageError } from "../../session/storage.ts";

/** What can be chosen of a player. */
export type Draft = Omit<Person, "id">;

export interface PlayersModel {
  readonly players: readonly Player[];
  /** The one in this window. Undefined if another window has removed them. */
  readonly playing: Player | undefined;
  readonly mayRemove: boolean;
  /** The first player, if they have been alone and nameless until now. */
  readonly nameless: Player | undefined;
  /** What a new player starts as. */
  readonly newcomer: Draft;
}

/** What can be done with a home's players, in any view. Whatever cannot be done is an InputError. */
export class PlayersController {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  model(): PlayersModel {
    const players = this.#context.players.all();
    const mayRemove = players.length > 1;
    return {
      players,
      playing: players.find(({ folder }) => folder === this.#context.player.folder),
      mayRemove,
      nameless: mayRemove ? undefined : players.find(({ name }) => name === unnamed),
      newcomer: { name: "", ...freshLook(players) },
    };
  }

  /** Why a name will not do for a player, or else for a new one. `beside` is about to be added too. */
  nameFault(name: string, player?: Player, beside?: Draft): string | undefined {
    const others = this.model().players.filter(({ folder }) => folder !== player?.folder);
    return faultOf(() => checkedName(name, beside ? [...others, beside] : others));
  }

  add(draft: Pick<Draft, "name"> & Partial<Draft>): Promise<Player> {
    const { players, store } = this.#context;
    return this.#storing(async () => {
      const alone = players.several ? undefined : players.current();
      const added = await addPlayer(players, draft, store.warn);
      // Their seat has had no name until now.
      if (alone) await this.#nameInHousehold(alone, alone.name);
      return added;
    });
  }

  /**
   * The player of a name, who is added if there is none. A first player who is still nameless takes
   * `usual`, the name that they have worked under, so that they can find their work again.
   */
  async admit(name: string, usual: string | undefined): Promise<Player> {
    const nameless = findNamed(this.model().players, unnamed);
    const isHere = nameless?.folder === this.#context.player.folder;
    if (nameless && isHere && usual !== undefined && !this.nameFault(usual, nameless)) {
      await this.change(nameless, { name: usual });
    }
    return findNamed(this.model().players, name) ?? this.add({ name });
  }

  change(player: Player, changes: Partial<Draft>): Promise<Player> {
    return this.#storing(async () => {
      const changed = changePlayer(this.#context.players, player, changes);
      if (changed.name !== player.name) await this.#nameInHousehold(changed, player.name);
      return changed;
    });
  }

  /** Makes a player the one whom later windows start with. */
  use(player: Player): Promise<void> {
    return this.#storing(() => this.#context.players.use(player));
  }

  /** Nothing is removed unless `keep` has taken the player's backup, and says to go on. */
  remove(
    player: Player,
    keep: (backup: Iterable<string>) => Promise<boolean> | boolean,
  ): Promise<boolean> {
    return this.#storing(async () => {
      checkRemovable(this.model().players, player);
      // The menu's question is a first frame, and does not wait for these.
      const { backUp } = await import("../../session/records/backing-up.ts");
      const { removePlayer } = await import("../../session/players/removing.ts");
      if (!(await keep(await backUp(this.#context, player)))) return false;
      await removePlayer(this.#context, player);
      return true;
    });
  }

  async #nameInHousehold(player: Player, from: string): Promise<void> {
    const { nameInHousehold } = await import("../../session/players/renaming.ts");
    await nameInHousehold(this.#context.players, player, from, this.#context.store.warn);
  }

  async #storing<Value>(work: () => Promise<Value> | Value): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      const home = this.#context.platform.storage.locate("");
      throw new InputError(`Cannot change the players: ${error.message} (${home}).`);
    }
  }
}
