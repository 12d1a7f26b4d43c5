import { formatMatch, opensAsMatch, type StoredMatch } from "../../session/formats/match-file.ts";
import type { Recorder } from "../../session/platform.ts";
import { writeOwnFile } from "./own-file.ts";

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
      writeOwnFile(this.#path, formatMatch(this.#round), { name: "a replay", opens: opensAsMatch });
    } catch (error) {
      this.#round = undefined;
      throw error;
    }
  }
}
