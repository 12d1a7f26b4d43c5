import type { Files } from "../contract/files.ts";
import type { Clock } from "./clock.ts";
import type { StoredMatch } from "./formats/match-file.ts";
import type { Storage } from "./storage.ts";

export interface FileSources {
  /** Whether the user's own `texts/` are offered. */
  readonly ownTexts?: boolean;
  readonly encoding?: string | undefined;
  /** What `-` stands for. */
  readonly piped?: string | undefined;
}

/** Keeps the replay that `--record` asks for. A failure is an InputError. */
export interface Recorder {
  update(current: StoredMatch): void;
}

/** All that the session layer needs from Node or from a browser. */
export interface Platform {
  readonly storage: Storage;
  readonly clock: Clock;
  files(sources?: FileSources): Files;
  /** Absent where there are no files to write. */
  recorder?(path: string, first: StoredMatch): Recorder;
  /** Calls an action when the program ends, unless the function that is returned is called first. */
  atExit(action: () => void): () => void;
}
