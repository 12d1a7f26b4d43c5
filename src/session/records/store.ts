import type { Game } from "../../contract/game.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import type { Finished } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { addDays, isDate, localDate } from "../../text/calendar.ts";
import type { Clock } from "../clock.ts";
import { NewerFormat } from "../formats/format.ts";
import type { StoredMatch } from "../formats/match-file.ts";
import { blankProfile, formatProfile, type Profile, parseProfile } from "../formats/profile.ts";
import { type Storage, StorageError } from "../storage.ts";
import { historyName, profileName } from "../stored-names.ts";
import { type Deriving, historyReader, ifUpToDate, upToDate } from "./derived.ts";
import { appendResults, readHistory } from "./history.ts";
import { listReplays, pruneReplays, type StoredReplay, writeReplay } from "./replays.ts";
import { listSaves, type Resumed, readSave, SaveFile, type StoredSave } from "./saves.ts";

export interface Save {
  update(): void;
  remove(): void;
}

/** The user's stored things as play needs them: trouble with the storage is a warning, said once. */
export class Store {
  readonly storage: Storage;
  /** Where warnings go. A full screen points this at itself. */
  warn: (message: string) => void;
  readonly #clock: Clock;
  readonly #said = new Set<string>();
  #failing = false;

  constructor(storage: Storage, clock: Clock, warn: (message: string) => void) {
    this.storage = storage;
    this.#clock = clock;
    this.warn = warn;
  }

  /** Whether a write has failed. */
  get failing(): boolean {
    return this.#failing;
  }

  /** Every result once. It reads the whole history. */
  history(): Finished[] {
    return readHistory(this.storage, this.warn);
  }

  /** The newest first. */
  replays(): StoredReplay[] {
    return this.#read("replays", () => listReplays(this.storage)) ?? [];
  }

  /** The one played last first. */
  saves(): StoredSave[] {
    return this.#read("saves", () => listSaves(this.storage)) ?? [];
  }

  /** A saved game, or an InputError that says why it cannot be played. */
  resume(save: StoredSave, game: Game): Resumed {
    try {
      const resumed = readSave(this.storage, save, game);
      if (resumed) return resumed;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      throw new InputError(`Cannot read ${this.storage.locate(save.name)}: ${error.message}.`);
    }
    throw new InputError(`There is no saved game of ${save.game}.`);
  }

  /** A profile as it was stored. Its `bests` and `derived` may be behind: see `currentProfile`. */
  profile(game: string): Profile {
    const name = profileName(game);
    const read = () => {
      const profile = this.#storedProfile(name);
      if (profile) return profile;
      const path = this.storage.locate(name);
      this.#sayOnce(`The ${game} profile is damaged; it is rebuilt from the history (${path}).`);
      return blankProfile;
    };
    return this.#read(name, read) ?? blankProfile;
  }

  /** A profile that agrees with the history. With `keep`, what had to be worked out is stored. */
  currentProfile(game: string, deriving: Deriving, keep: boolean): Profile {
    const stored = this.profile(game);
    const derive = () => upToDate(game, stored, deriving, historyReader(this.storage));
    const current = this.#read(historyName, derive) ?? stored;
    if (keep && current !== stored) this.#keepDerived(game, current);
    return current;
  }

  /** The same for several games, by their names. A game is loaded only if its profile is behind. */
  async currentProfiles(games: readonly ListedGame[]): Promise<Map<string, Profile>> {
    const read = historyReader(this.storage);
    const profiles = new Map<string, Profile>();
    for (const { name, load } of games) {
      const stored = this.profile(name);
      let current = this.#read(historyName, () => ifUpToDate(name, stored, read));
      if (!current) {
        const { records = {} } = await load();
        current = this.#read(historyName, () => upToDate(name, stored, records, read)) ?? stored;
      }
      if (current !== stored) this.#keepDerived(name, current);
      profiles.set(name, current);
    }
    return profiles;
  }

  /** Changes the profile as it is stored now. */
  changeProfile(game: string, change: (profile: Profile) => Profile): void {
    this.#attempt(() => this.#rewriteProfile(game, change));
  }

  save(name: string, game: Game, stored: StoredMatch): Save {
    const target = { storage: this.storage, name, keepDamaged: () => this.#keepDamaged(name) };
    const file = new SaveFile(target, game, stored);
    return {
      update: () => this.#attempt(() => file.update()),
      remove: () => this.#attempt(() => file.remove()),
    };
  }

  /** Removes the unfinished daily games that can no longer count toward a streak, but for one. */
  removeLapsedDailies(keptName: string): void {
    const yesterday = addDays(localDate(this.#clock.date()), -1);
    for (const { name, slot = "" } of this.saves()) {
      if (name === keptName || !isDate(slot) || slot >= yesterday) continue;
      this.#attempt(() => this.storage.remove(name));
    }
  }

  /** Keeps a finished game: its line, its replay, and what `learn` makes of the game's own part. */
  keep(
    stored: StoredMatch,
    result: Finished,
    deriving: Deriving,
    learn: (learned: unknown, isBest: boolean) => unknown,
  ): void {
    const { storage } = this;
    const { game } = result;
    let bestIds: string[] | undefined;
    this.#attempt(() => appendResults(storage, [result]));
    this.changeProfile(game, (before) => {
      const current = upToDate(game, before, deriving, historyReader(storage));
      bestIds = current.bests.map(({ id }) => id);
      return { ...current, learned: learn(before.learned, bestIds.includes(result.id)) };
    });
    this.#attempt(() => {
      writeReplay(storage, stored, result);
      if (bestIds) pruneReplays(storage, game, bestIds);
    });
  }

  /** Blank if there is none, and undefined if it is damaged. */
  #storedProfile(name: string): Profile | undefined {
    const text = this.storage.read(name);
    return text === undefined ? blankProfile : parseProfile(text, this.storage.locate(name));
  }

  #rewriteProfile(game: string, change: (profile: Profile) => Profile): void {
    const name = profileName(game);
    const profile = this.#storedProfile(name);
    if (!profile) this.#keepDamaged(name);
    this.storage.write(name, formatProfile(change(profile ?? blankProfile)));
  }

  #keepDerived(game: string, { bests, derived }: Profile): void {
    try {
      this.#rewriteProfile(game, (profile) => ({ ...profile, bests, derived }));
    } catch (error) {
      // Nothing is lost, since it can be worked out again.
      if (!(error instanceof StorageError || error instanceof NewerFormat)) throw error;
    }
  }

  #keepDamaged(name: string): void {
    const copy = `${name}.damaged-${this.#clock.date()}`;
    this.storage.write(copy, this.storage.read(name) ?? "");
    this.#sayOnce(`A damaged file was kept as ${this.storage.locate(copy)}.`);
  }

  #read<Value>(name: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof NewerFormat) this.#sayOnce(error.message);
      else if (!(error instanceof StorageError)) throw error;
      else this.#sayOnce(`Cannot read ${this.storage.locate(name)}: ${error.message}.`);
      return undefined;
    }
  }

  #attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (error instanceof NewerFormat) this.#sayOnce(error.message);
      else if (error instanceof StorageError) this.fail(error);
      else throw error;
    }
  }

  /** Notes that a write has failed. A storage that writes in the background calls it too. */
  fail({ message }: StorageError): void {
    if (!this.#failing)
      this.warn(`Nothing is being saved: ${message} (${this.storage.locate("")}).`);
    this.#failing = true;
  }

  #sayOnce(message: string): void {
    if (!this.#said.has(message)) this.warn(message);
    this.#said.add(message);
  }
}
