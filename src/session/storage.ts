/** The storage refused to read or write. The message is the cause: `permission denied`. */
export class StorageError extends Error {}

/** A storage that fetches a long file only on demand does not have enough of it yet. */
export class NotLoaded extends StorageError {
  readonly file: string;

  constructor(file: string) {
    super("it is still being read");
    this.file = file;
  }
}

export interface Stamp {
  /** In milliseconds since 1970. */
  readonly changedAt: number;
  /** Differs after every change to the file. */
  readonly revision: string;
}

export interface Continuation {
  readonly text: string;
  /** Whether `text` is the whole file, because the mark was missing or no longer fits. */
  readonly isWhole: boolean;
  /** Stands for the end of this text, in a later call. */
  readonly mark: string;
}

/**
 * Named texts that outlast the program: files on a disk, or records in a browser. A name is a
 * file's, with any folders before it: `saves/chase.jsonl`. Any method may throw a StorageError.
 */
export interface Storage {
  /** Where a name is kept, as a message should say. `""` names the whole storage. */
  locate(name: string): string;
  /** The names in a folder, without the folder's own, sorted. */
  list(folder: string): string[];
  stamp(name: string): Stamp | undefined;
  read(name: string): string | undefined;
  /** The same for a file that people edit, so that it is decoded as their other files are. */
  readEdited(name: string): Promise<string | undefined>;
  /** What has been appended since a mark. A missing file is an empty one. */
  readAfter(name: string, mark: string | undefined): Continuation;
  /** Replaces a whole file. An interruption leaves the old text or the new one. */
  write(name: string, text: string): void;
  /** Adds whole lines. They begin on a line of their own even if the file's last is torn. */
  append(name: string, lines: string): void;
  /** Adds lines only to a file of this revision, and returns the revision after. */
  appendIfUnchanged(name: string, lines: string, revision: string): string | undefined;
  remove(name: string): void;
  /** Runs work that reads a file and writes it again, while no other running coinop does so. */
  exclusively<Value>(name: string, work: () => Value): Value;
  /** Fetches the whole of a file for which reading may throw NotLoaded. Only a history is one. */
  load?(name: string): Promise<void>;
  /** Fetches the files in a player's folder, which seem to be missing until then. */
  loadPlayer?(folder: string): Promise<void>;
}

/** What a read gives, once the storage has what it needs. */
export async function whenLoaded<Value>(storage: Storage, read: () => Value): Promise<Value> {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    await storage.load?.(error.file);
    return read();
  }
}
