import type { Game } from "../../contract/game.ts";
import type { ListedGame, Manifest } from "../../contract/manifest.ts";
import type { Finished } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import type { Clock } from "../clock.ts";
import { FolderStorage } from "../folder-storage.ts";
import type { StoredMatch } from "../formats/match-file.ts";
import type { Profile } from "../formats/profile.ts";
import { type Storage, StorageError } from "../storage.ts";
import { type DocumentKind, historyName, householdFolder } from "../stored-names.ts";
import type { Deriving } from "./derived.ts";
import { Documents } from "./documents.ts";
import { appendResults, readHistory } from "./history.ts";
import { Profiles } from "./profiles.ts";
import { ProgressFiles } from "./progress.ts";
import { listReplays, pruneReplays, type StoredReplay, writeReplay } from "./replays.ts";
import { listSaves, type Resumed, readSave, SaveFile, type StoredSave } from "./saves.ts";
import { Trouble } from "./trouble.ts";

export interface Save {
  update(): void;
  remove(): void;
}

/**
 * One player's stored things as play needs them: trouble with the storage is a warning, said once.
 * It keeps nothing in memory, and reaches all of them by their names in its `Storage`.
 */
export class Store {
  readonly storage: Storage;
  readonly profiles: Profiles;
  readonly progress: ProgressFiles;
  /** Where warnings go. A full screen points this at itself. */
  warn: (message: string) => void;
  readonly #home: Storage;
  readonly #clock: Clock;
  readonly #trouble: Trouble;
  #household: Store | undefined;

  /** `folder` is the player's within the home. */
  constructor(home: Storage, clock: Clock, warn: (message: string) => void, folder = "") {
    const storage = folder === "" ? home : new FolderStorage(home, folder);
    this.storage = storage;
    this.#home = home;
    this.warn = warn;
    this.#clock = clock;
    this.#trouble = new Trouble(storage, home.locate(""), clock, (message) => this.warn(message));
    this.profiles = new Profiles(storage, this.#trouble);
    this.progress = new ProgressFiles(storage, this.#trouble);
  }

  /** Whether a write has failed. */
  get failing(): boolean {
    return this.#trouble.failing;
  }

  /** What the players share. There is none until a second player is added. */
  get household(): Store | undefined {
    const isThere = () => this.#home.stamp(householdFolder + historyName);
    if (!this.#trouble.reading(historyName, isThere)) return undefined;
    const warn = (message: string) => this.warn(message);
    this.#household ??= new Store(this.#home, this.#clock, warn, householdFolder);
    return this.#household;
  }

  /** The household's store if the game is one that it shares, and otherwise this one. */
  sharing(game: string): Store {
    const isShared = catalogue.some(({ name, household }) => name === game && household);
    return (isShared && this.household) || this;
  }

  /** What `Records.digest` has made of the history: everyone's, in a game that the household shares. */
  digest(game: string, deriving: Deriving, keep: boolean): unknown {
    return this.sharing(game).currentProfile(game, deriving, keep).derived?.digest;
  }

  /** Notes that a write has failed. A storage that writes in the background calls it. */
  fail(error: StorageError): void {
    this.#trouble.fail(error);
  }

  /** Every result once. It reads the whole history, which no start may wait for. */
  async history(): Promise<Finished[]> {
    await this.storage.load?.(historyName);
    return readHistory(this.storage, this.warn);
  }

  documents(kind: DocumentKind): Documents {
    return new Documents(this.storage, kind);
  }

  /** The one played last first. */
  replays(): StoredReplay[] {
    return this.#trouble.reading("replays", () => listReplays(this.storage)) ?? [];
  }

  /** The one played last first. */
  saves(): StoredSave[] {
    return this.#trouble.reading("saves", () => listSaves(this.storage, this.#clock.date())) ?? [];
  }

  /** The save that was played last among those of some games, or an InputError if there is none. */
  lastSave(games: readonly Manifest[]): StoredSave {
    const save = this.saves().find(({ game }) => games.some(({ name }) => name === game));
    if (save) return save;
    throw new InputError(
      `There is no saved game${games.length === 1 ? ` of ${games[0]?.name}` : ""}.`,
    );
  }

  /** The replay of a result, or else of the last game. An InputError if there is none. */
  replay(id?: string): StoredReplay {
    const replay = this.replays().find((each) => id === undefined || each.id === id);
    if (replay) return replay;
    const cause =
      id === undefined
        ? "There is no replay yet. Finish a game first."
        : "That replay is not kept here.";
    throw new InputError(cause);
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

  /** A profile that agrees with the history. With `keep`, what had to be worked out is stored. */
  currentProfile(game: string, deriving: Deriving, keep: boolean): Profile {
    return this.profiles.current(game, deriving, keep) ?? this.profiles.stored(game);
  }

  /** The same for several games, by their names. A game is loaded only if its profile is behind. */
  currentProfiles(games: readonly ListedGame[]): Promise<Map<string, Profile>> {
    return this.profiles.ofGames(games);
  }

  save(name: string, game: Game, stored: StoredMatch): Save {
    const keepDamaged = () => this.#trouble.keepDamaged(name);
    const file = new SaveFile({ storage: this.storage, name, keepDamaged }, game, stored);
    return {
      update: () => this.#trouble.writing(() => file.update()),
      remove: () => this.#trouble.writing(() => file.remove()),
    };
  }

  /** Keeps a finished game's line and its replay. */
  keep(stored: StoredMatch, result: Finished, deriving: Deriving): void {
    const { storage } = this;
    this.#trouble.writing(() => appendResults(storage, [result]));
    const shared = this.sharing(result.game);
    if (shared !== this) this.#trouble.writing(() => appendResults(shared.storage, [result]));
    const bestIds = this.profiles.current(result.game, deriving, true)?.bests.map(({ id }) => id);
    this.#trouble.writing(() => {
      writeReplay(storage, stored, result);
      if (bestIds) pruneReplays(storage, result.game, bestIds);
    });
  }
}
