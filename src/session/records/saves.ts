import type { Game } from "../../contract/game.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Match } from "../../engine/match.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { NewerFormat } from "../formats/format.ts";
import {
  formatEntries,
  formatSave,
  parseMatchFile,
  playThrough,
  type StoredMatch,
  startOf,
} from "../formats/match-file.ts";
import type { Storage } from "../storage.ts";

export interface StoredSave {
  /** Its name in the storage. */
  readonly name: string;
  readonly game: string;
  /** What keeps it apart from the game's ordinary save: a daily game's date, or a mark of its own. */
  readonly slot?: string | undefined;
}

export interface Resumed extends StoredMatch {
  /** The name of the save that it goes on in. */
  readonly saveName: string;
  /** Whether that save holds it now. */
  readonly isSaved?: boolean;
  /** What was lost to damage, if anything was. */
  readonly warning?: string;
}

export function saveName(game: string, slot?: string): string {
  return `saves/${game}${slot === undefined ? "" : `.${slot}`}.jsonl`;
}

export function saveNamed(name: string): StoredSave | undefined {
  const [, game, slot] = /^saves\/([\w-]+)(?:\.([\w-]+))?\.jsonl$/.exec(name) ?? [];
  return game === undefined ? undefined : { name, game, slot };
}

/** A network's disk may stamp files by a clock that is a little ahead. */
const clockSlack = 3_600_000;

/** Every save, the one played last first. One from the future was made before the clock was put right. */
export function listSaves(storage: Storage, now: number): StoredSave[] {
  const savedAt = ({ name }: StoredSave) => {
    const changedAt = storage.stamp(name)?.changedAt ?? 0;
    return changedAt > now + clockSlack ? changedAt - Number.MAX_SAFE_INTEGER : changedAt;
  };
  return storage
    .list("saves")
    .flatMap((file) => saveNamed(`saves/${file}`) ?? [])
    .sort((one, other) => savedAt(other) - savedAt(one));
}

/** Whether the text of a save is that of the game with an id. */
export function holdsGame(text: string, id: string | undefined): boolean {
  const [header = ""] = text.split("\n", 1);
  return header.includes(`"id":${JSON.stringify(id)}`);
}

/** The first entries of a match, as a match. */
function shortened(match: Match, start: Match): Match {
  for (const entry of match.log.slice(0, -1)) start.apply(entry);
  return start;
}

export function readSave(
  storage: Storage,
  { name, game: gameName }: StoredSave,
  game: Game,
): Resumed | undefined {
  const text = storage.read(name);
  if (text === undefined) return undefined;
  const path = storage.locate(name);
  const file = parseMatchFile(text, path);
  const { header } = file;
  if (header.game !== gameName) throw new InputError(`${path} is not a save of ${gameName}.`);
  const { match, faults } = playThrough(file, game);
  const [fault] = faults;
  return {
    game: gameName,
    saveName: name,
    isSaved: true,
    // A save of format 1 has no id, and every window that opens it must give it the same one.
    id: header.id ?? fingerprint(`${storage.stamp(name)?.changedAt} ${text}`),
    daily: header.daily,
    retried: header.retried,
    flags: header.flags,
    // Without a damaged move, the later ones may end a game that the player had not ended.
    match:
      match.over && !(header.finished && !fault) ? shortened(match, startOf(file, game)) : match,
    ...(fault && {
      warning: `${path}, line ${fault.line}: ${fault.cause}. The game goes on without it.`,
    }),
  };
}

export interface SaveTarget {
  readonly storage: Storage;
  readonly name: string;
  /** Sets aside a damaged save that is about to be replaced. */
  keepDamaged(): void;
}

/** Keeps one match in a save: written whole once, and then appended to. */
export class SaveFile {
  readonly #target: SaveTarget;
  readonly #game: Game;
  readonly #stored: StoredMatch;
  #written = 0;
  /** Tells the file that we wrote from one that another running game has put in its place. */
  #revision: string | undefined;

  constructor(target: SaveTarget, game: Game, stored: StoredMatch) {
    this.#target = target;
    this.#game = game;
    this.#stored = stored;
  }

  update(): void {
    const { storage, name } = this.#target;
    const { match } = this.#stored;
    if (match.log.length === this.#written && this.#revision !== undefined) return;
    // The header says that a round is finished.
    if (match.over) this.#revision = undefined;
    const added = formatEntries(match.log.slice(this.#written));
    this.#revision &&= storage.appendIfUnchanged(name, added, this.#revision);
    if (this.#revision === undefined) this.#replace();
    this.#written = match.log.length;
  }

  /** Removes the save, unless another game has been saved there since. */
  remove(): void {
    const { storage, name } = this.#target;
    if (holdsGame(storage.read(name) ?? "", this.#stored.id)) storage.remove(name);
  }

  #replace(): void {
    const { storage, name } = this.#target;
    if (this.#holdsDamage()) this.#target.keepDamaged();
    const whole = formatSave(this.#stored);
    storage.write(name, whole);
    const stamp = storage.stamp(name);
    // Another game may have replaced it again already.
    this.#revision = storage.read(name) === whole ? stamp?.revision : undefined;
  }

  #holdsDamage(): boolean {
    const { storage, name } = this.#target;
    try {
      return (
        readSave(storage, { name, game: this.#stored.game }, this.#game)?.warning !== undefined
      );
    } catch (error) {
      if (error instanceof InputError && !(error instanceof NewerFormat)) return true;
      throw error;
    }
  }
}
