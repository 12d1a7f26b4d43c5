import { closeSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { InputError } from "../../engine/input-error.ts";
import { formatMatch, opensAsMatch, type StoredMatch } from "../../session/formats/match-file.ts";
import type { Recorder } from "../../session/platform.ts";
import { causeOf } from "./system-error.ts";

function holdsSomethingElse(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const opening = Buffer.alloc(128);
  const file = openSync(path, "r");
  readSync(file, opening);
  closeSync(file);
  return !opensAsMatch(opening.toString());
}

/** Keeps the file of `--record`: the last round that was finished, or else the first. */
export class ReplayFile implements Recorder {
  readonly #path: string;
  #round: StoredMatch | undefined;

  /** Writes at once, so that a file that will not do is found out before the game and not after. */
  constructor(path: string, first: StoredMatch) {
    this.#path = path;
    this.#round = first;
    this.#write();
  }

  /** Throws at most once: after a failure, only a newly finished round is tried. */
  update(current: StoredMatch): void {
    if (current.match.over) this.#round = current;
    this.#write();
  }

  #write(): void {
    if (!this.#round) return;
    try {
      if (holdsSomethingElse(this.#path)) throw new Error("it exists, and is not a replay");
      writeFileSync(this.#path, formatMatch(this.#round));
    } catch (error) {
      this.#round = undefined;
      throw new InputError(`Cannot write the replay ${this.#path}: ${causeOf(error)}.`);
    }
  }
}
