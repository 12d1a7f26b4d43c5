import type { Files } from "../contract/files.ts";
import type { FlagValues } from "../contract/flags.ts";
import type { Manifest } from "../contract/manifest.ts";
import type { Clock } from "./clock.ts";
import type { OpenedFiles } from "./files/opened-files.ts";
import type { StoredMatch } from "./formats/match-file.ts";
import type { Player } from "./players/players.ts";
import type { Storage } from "./storage.ts";

export interface FileSources {
  /** The player's `texts/`, if they are to be offered. */
  readonly ownTextsFolder?: string | undefined;
  readonly encoding?: string | undefined;
  /** What `-` stands for. */
  readonly piped?: string | undefined;
}

/** Keeps the replay that `--record` asks for. A failure is an InputError. */
export interface Recorder {
  update(current: StoredMatch): void;
}

/** What a platform may know of a session. */
export interface RunningSession {
  readonly manifest: Manifest;
  /** The game's own flags that were given or chosen. */
  readonly chosen: FlagValues;
  readonly seed: string | undefined;
  readonly current: RunningRound | undefined;
  /** Saves and records what stands, as the program ends. */
  leaveRound(): void;
}

export interface RunningRound {
  readonly daily: string | undefined;
  readonly saveName: string;
  /** Whether moves have been made that no save would bring back. */
  readonly atRisk: boolean;
  readonly resumable: boolean;
  /** Brings its save up to date. */
  paused(): void;
}

/** All that the session layer needs from Node or from a browser. */
export interface Platform {
  readonly storage: Storage;
  readonly clock: Clock;
  files(sources?: FileSources): Files;
  openedFiles?(): Promise<OpenedFiles>;
  /** Present where the platform itself asks who is playing. The menu tells it of another choice. */
  playerChosen?(player: Player): Promise<void>;
  /** Absent where there are no files to write. */
  recorder?(path: string, first: StoredMatch): Recorder;
  /** Has a session left properly however the program ends, until the function that is returned is called. */
  attend(session: RunningSession): () => void;
}
