import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../../contract/game.ts";
import type { Finished } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { causeOf, errorCode } from "../../node/files/system-error.ts";
import type { Home } from "../../node/storage/home.ts";
import { NewerFormat } from "../formats/format.ts";
import type { StoredMatch } from "../formats/match-file.ts";
import { appendResults } from "./history.ts";
import { blankProfile, changeProfile, type Profile, readProfile } from "./profiles.ts";
import { pruneReplays, writeReplay } from "./replays.ts";
import { type Resumed, readSave, SaveFile } from "./saves.ts";

export interface Save {
  update(): void;
  remove(): void;
}

/** The user's stored things as play needs them: trouble with the disk is a warning, said once. */
export class Store {
  readonly home: Home;
  /** Where warnings go. A full screen points this at itself. */
  warn: (message: string) => void;
  readonly #said = new Set<string>();
  #failing = false;

  constructor(home: Home, warn: (message: string) => void) {
    this.home = home;
    this.warn = warn;
  }

  /** Whether a write has failed. */
  get failing(): boolean {
    return this.#failing;
  }

  savePath(game: string): string {
    return join(this.home.saves, `${game}.jsonl`);
  }

  hasSave(game: string): boolean {
    return existsSync(this.savePath(game));
  }

  /** Those of some games that have a save, the one played last first. */
  savedGames(games: readonly string[]): string[] {
    const savedAt = (game: string) => statSync(this.savePath(game)).mtimeMs;
    return games
      .filter((game) => this.hasSave(game))
      .sort((one, other) => savedAt(other) - savedAt(one));
  }

  /** A game's save, or an InputError that says why there is none to play. */
  resume(name: string, game: Game): Resumed {
    const resumed = readSave(this.savePath(name), name, game);
    if (!resumed) throw new InputError(`There is no saved game of ${name}.`);
    return resumed;
  }

  profile(game: string): Profile {
    const path = this.#profilePath(game);
    try {
      const profile = readProfile(path);
      if (profile) return profile;
      this.#sayOnce(`The ${game} profile is damaged; a new one is begun (${path}).`);
    } catch (error) {
      this.#sayOnce(
        error instanceof NewerFormat ? error.message : `Cannot read ${path}: ${causeOf(error)}.`,
      );
    }
    return blankProfile;
  }

  changeProfile(game: string, change: (profile: Profile) => Profile): void {
    this.#attempt(() => this.#mentionKept(changeProfile(this.#profilePath(game), change)));
  }

  save(game: Game, stored: StoredMatch): Save {
    const file = new SaveFile(this.savePath(stored.game), game, stored);
    return {
      update: () => this.#attempt(() => this.#mentionKept(file.update())),
      remove: () => this.#attempt(() => file.remove()),
    };
  }

  /** Keeps a finished game: its line, the change to its profile, and its replay. */
  keep(stored: StoredMatch, result: Finished, change: (profile: Profile) => Profile): void {
    const { history, replays } = this.home;
    this.#attempt(() => appendResults(history, [result]));
    this.changeProfile(result.game, change);
    this.#attempt(() => {
      writeReplay(replays, stored, result);
      const bests = readProfile(this.#profilePath(result.game))?.bests;
      if (bests)
        pruneReplays(
          replays,
          result.game,
          bests.map(({ id }) => id),
        );
    });
  }

  #profilePath(game: string): string {
    return join(this.home.profiles, `${game}.json`);
  }

  #attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (error instanceof NewerFormat) {
        this.#sayOnce(error.message);
        return;
      }
      if (errorCode(error) === undefined) throw error;
      if (!this.#failing) {
        this.warn(`Nothing is being saved: ${causeOf(error)} (${join(this.home.history, "..")}).`);
      }
      this.#failing = true;
    }
  }

  #mentionKept(copy: string | undefined): void {
    if (copy !== undefined) this.#sayOnce(`A damaged file was kept as ${copy}.`);
  }

  #sayOnce(message: string): void {
    if (!this.#said.has(message)) this.warn(message);
    this.#said.add(message);
  }
}
