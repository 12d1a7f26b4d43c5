import type { ListedGame } from "../../contract/manifest.ts";
import { formatRecord } from "../formats/format.ts";
import { blankProfile, type Profile, parseProfile } from "../formats/profile.ts";
import { type Storage, whenLoaded } from "../storage.ts";
import { historyName, profileName } from "../stored-names.ts";
import {
  type Deriving,
  type HistoryReader,
  historyReader,
  ifUpToDate,
  upToDate,
} from "./derived.ts";
import type { Trouble } from "./trouble.ts";

/** Each game's cache of what follows from the history. It may be deleted at any time. */
export class Profiles {
  readonly #storage: Storage;
  readonly #trouble: Trouble;

  constructor(storage: Storage, trouble: Trouble) {
    this.#storage = storage;
    this.#trouble = trouble;
  }

  /** Undefined if the history cannot be read now. With `keep`, what had to be worked out is stored. */
  current(game: string, deriving: Deriving, keep: boolean): Profile | undefined {
    const stored = this.stored(game);
    const derive = () => upToDate(game, stored, deriving, historyReader(this.#storage));
    const current = this.#trouble.reading(historyName, derive);
    if (keep && current && current !== stored) this.#keep(game, current);
    return current;
  }

  /** The same for several games, by their names. A game is loaded only if its profile is behind. */
  async ofGames(
    games: readonly ListedGame[],
    read: HistoryReader = historyReader(this.#storage),
  ): Promise<Map<string, Profile>> {
    const profiles = new Map<string, Profile>();
    for (const { name, load } of games) {
      const stored = this.stored(name);
      let current = await this.#derive(() => ifUpToDate(name, stored, read));
      if (!current) {
        const { records = {} } = await load();
        current = (await this.#derive(() => upToDate(name, stored, records, read))) ?? stored;
      }
      if (current !== stored) this.#keep(name, current);
      profiles.set(name, current);
    }
    return profiles;
  }

  /** Fetches what `current` will need, where the storage does not have all of the history at hand. */
  async prepare(game: string, deriving: Deriving): Promise<void> {
    if (!this.#storage.load) return;
    await this.#derive(() =>
      upToDate(game, this.stored(game), deriving, historyReader(this.#storage)),
    );
  }

  /** As it was last written, which may be behind the history. */
  stored(game: string): Profile {
    const name = profileName(game);
    const read = () => {
      const profile = this.#read(name);
      if (profile) return profile;
      const path = this.#storage.locate(name);
      this.#trouble.sayOnce(
        `The ${game} profile is damaged; it is rebuilt from the history (${path}).`,
      );
      return blankProfile;
    };
    return this.#trouble.reading(name, read) ?? blankProfile;
  }

  async #derive(derive: () => Profile | undefined): Promise<Profile | undefined> {
    try {
      return await whenLoaded(this.#storage, derive);
    } catch {
      return this.#trouble.reading(historyName, derive);
    }
  }

  /** Blank if there is none, and undefined if it is damaged. */
  #read(name: string): Profile | undefined {
    const text = this.#storage.read(name);
    return text === undefined ? blankProfile : parseProfile(text, this.#storage.locate(name));
  }

  #keep(game: string, { bests, derived }: Profile): void {
    const name = profileName(game);
    this.#trouble.quietly(() => {
      const before = this.#read(name);
      // One of coinop 0.2 held the progress too, which someone may be able to mend.
      if (!before) this.#trouble.keepDamaged(name);
      this.#storage.write(name, formatRecord({ ...(before ?? blankProfile), bests, derived }));
    });
  }
}
