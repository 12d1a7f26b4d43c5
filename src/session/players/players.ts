import { InputError } from "../../engine/input-error.ts";
import { printable } from "../../text/printable.ts";
import type { Clock } from "../clock.ts";
import { formatVersion, NewerFormat } from "../formats/format.ts";
import {
  type Person,
  parseRoster,
  playerColours,
  playerId,
  playerPictures,
  type Roster,
  type RosterEntry,
} from "../formats/roster.ts";
import { Store } from "../records/store.ts";
import { type Storage, StorageError } from "../storage.ts";
import { currentPlayerName, playersFolder, rosterName } from "../stored-names.ts";
import { findNamed, unknownName } from "./names.ts";

export interface Player extends Person {
  /** Where their files lie in the home: `""` for the first player. It never changes. */
  readonly folder: string;
}

/** What the first player is called until they are renamed. */
export const unnamed = "me";

/** The id of a first player whom no list holds yet. */
export const noId = "";

interface Reading {
  readonly roster: Roster;
  /** Why the stored list is not the one in use. */
  readonly fault?: InputError;
}

const firstEntry: RosterEntry = {
  id: noId,
  name: unnamed,
  colour: playerColours[0],
  picture: playerPictures[0],
  first: true,
};

export function playerOf({ id, name, colour, picture, first }: RosterEntry): Player {
  const folder = first ? "" : `${playersFolder}/${id}/`;
  return { id, name: printable(name), colour, picture, folder };
}

/** The players of one home, as they stand: another window may change them at any time. */
export class Players {
  readonly storage: Storage;
  readonly clock: Clock;
  #last: (Reading & { readonly text: string }) | undefined;

  constructor(storage: Storage, clock: Clock) {
    this.storage = storage;
    this.clock = clock;
  }

  /** At least one, in the order in which they were added. */
  all(): Player[] {
    return this.read().roster.players.map(playerOf);
  }

  /** Until there are two, nothing about players is shown. */
  get several(): boolean {
    return this.read().roster.players.length > 1;
  }

  /** The one who plays in a window that names nobody. */
  current(): Player {
    const all = this.all();
    const id = all.length > 1 ? this.storage.read(currentPlayerName)?.trim() : undefined;
    return all.find((player) => player.id === id) ?? all[0] ?? playerOf(firstEntry);
  }

  /** Changes no window that is open. */
  use({ id }: Player): void {
    if (this.several) this.storage.write(currentPlayerName, `${id}\n`);
  }

  /** An unknown name is an InputError. */
  named(name: string): Player {
    const all = this.all();
    const player = findNamed(all, name);
    if (!player) throw unknownName(name, all);
    return player;
  }

  /** Undefined once that player has been removed. */
  inFolder(folder: string): Player | undefined {
    return this.all().find((player) => player.folder === folder);
  }

  async storeOf({ folder }: Player, warn: (message: string) => void): Promise<Store> {
    await this.storage.loadPlayer?.(folder);
    return new Store(this.storage, this.clock, warn, folder);
  }

  read(): Reading {
    const path = this.storage.locate(rosterName);
    try {
      const text = this.storage.read(rosterName);
      if (text === undefined) return { roster: { format: formatVersion, players: [firstEntry] } };
      if (text === this.#last?.text) return this.#last;
      const roster = parseRoster(text, path);
      if (roster) {
        this.#last = { text, roster };
        return this.#last;
      }
    } catch (error) {
      if (error instanceof NewerFormat) return { roster: this.#fromFolders(), fault: error };
      if (!(error instanceof StorageError)) throw error;
      const fault = new InputError(`Cannot read ${path}: ${error.message}.`);
      return { roster: this.#fromFolders(), fault };
    }
    const advice = "Nobody's records are lost, but the players need their names again";
    const fault = new InputError(`The list of players is damaged. ${advice} (${path}).`);
    return { roster: this.#fromFolders(), fault };
  }

  #fromFolders(): Roster {
    let inside: string[] = [];
    try {
      inside = this.storage.list(playersFolder).map((name) => name.split("/")[0] ?? "");
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
    }
    const ids = [...new Set(inside)].filter((id) => playerId.test(id));
    const others = ids.map((id, at) => ({
      ...firstEntry,
      id,
      name: `Player ${at + 2}`,
      first: undefined,
    }));
    return { format: formatVersion, players: [firstEntry, ...others] };
  }
}
