import {
  appendFileSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import type { Game } from "../../contract/game.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Match } from "../../engine/match.ts";
import { isMissing, keepDamaged, readIfThere, replaceFile } from "../../node/storage/disk.ts";
import { NewerFormat } from "../formats/format.ts";
import {
  formatEntries,
  formatMatch,
  parseMatchFile,
  playThrough,
  type StoredMatch,
  startOf,
} from "../formats/match-file.ts";

export interface Resumed extends StoredMatch {
  /** What was lost to damage, if anything was. */
  readonly warning?: string;
}

/** The first entries of a match, as a match. */
function shortened(match: Match, start: Match): Match {
  for (const entry of match.log.slice(0, -1)) start.apply(entry);
  return start;
}

export function readSave(path: string, name: string, game: Game): Resumed | undefined {
  const text = readIfThere(path);
  if (text === undefined) return undefined;
  const file = parseMatchFile(text, path);
  if (file.header.game !== name) throw new InputError(`${path} is not a save of ${name}.`);
  const { match, faults } = playThrough(file, game);
  const [fault] = faults;
  return {
    game: name,
    daily: file.header.daily,
    // Without a damaged move, the later ones may end a game that the player had not ended.
    match: match.over ? shortened(match, startOf(file, game)) : match,
    ...(fault && {
      warning: `${path}, line ${fault.line}: ${fault.cause}. The game goes on without it.`,
    }),
  };
}

/** Tells a file that we wrote from one that another running game has put in its place. */
function fingerprint(stats: Stats | undefined): string | undefined {
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

/** Keeps one match in its game's save file: written whole once, and then appended to. */
export class SaveFile {
  readonly #path: string;
  readonly #game: Game;
  readonly #stored: StoredMatch;
  #written = 0;
  #ours: string | undefined;

  constructor(path: string, game: Game, stored: StoredMatch) {
    this.#path = path;
    this.#game = game;
    this.#stored = stored;
  }

  /** Brings the file up to date, and returns where a damaged save that was in the way now is. */
  update(): string | undefined {
    const { log } = this.#stored.match;
    if (log.length === this.#written) return undefined;
    let kept: string | undefined;
    if (!this.#append(formatEntries(log.slice(this.#written)))) {
      if (this.#holdsDamage()) kept = keepDamaged(this.#path);
      const whole = formatMatch(this.#stored);
      replaceFile(this.#path, whole);
      const stats = this.#stats();
      // Another game may have replaced it again already.
      this.#ours = readIfThere(this.#path) === whole ? fingerprint(stats) : undefined;
    }
    this.#written = log.length;
    return kept;
  }

  /** Removes the save, unless another game has been saved there since. */
  remove(): void {
    if (this.#isOurs(this.#stats())) rmSync(this.#path, { force: true });
  }

  #stats(): Stats | undefined {
    return statSync(this.#path, { throwIfNoEntry: false });
  }

  #isOurs(stats: Stats | undefined): boolean {
    return this.#ours !== undefined && this.#ours === fingerprint(stats);
  }

  /** Adds to the file if it is ours. It is checked once it is open, so that it cannot be swapped. */
  #append(text: string): boolean {
    let file: number;
    try {
      file = openSync(this.#path, constants.O_WRONLY | constants.O_APPEND);
    } catch (error) {
      if (isMissing(error)) return false;
      throw error;
    }
    try {
      if (!this.#isOurs(fstatSync(file))) return false;
      appendFileSync(file, text);
      this.#ours = fingerprint(fstatSync(file));
      return true;
    } finally {
      closeSync(file);
    }
  }

  #holdsDamage(): boolean {
    try {
      return readSave(this.#path, this.#stored.game, this.#game)?.warning !== undefined;
    } catch (error) {
      if (error instanceof InputError && !(error instanceof NewerFormat)) return true;
      throw error;
    }
  }
}
