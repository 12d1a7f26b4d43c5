import {
  appendFileSync,
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import {
  type Continuation,
  type Stamp,
  type Storage,
  StorageError,
} from "../../session/storage.ts";
import { ownerFolderOf, settingsName, storedFolders } from "../../session/stored-names.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { causeOf, errorCode } from "../files/system-error.ts";
import type { Home } from "./home.ts";
import { withLock } from "./lock.ts";
import {
  ifThere,
  isTemporary,
  readIfThere,
  replaceFile,
  sweepTemporaryFiles,
} from "./whole-files.ts";

/** How much of a file's end a mark vouches for. */
const markedBytes = 256;

export function withStorageErrors<Value>(action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw errorCode(error) === undefined ? error : new StorageError(causeOf(error));
  }
}

function withFile<Value>(
  path: string,
  flags: string | number,
  use: (file: number) => Value,
): Value {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

function textBetween(file: number, start: number, end: number): string {
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.toString("utf8", 0, readSync(file, bytes, 0, bytes.length, start));
}

function markAt(file: number, end: number): string {
  return `${end} ${fingerprint(textBetween(file, Math.max(0, end - markedBytes), end))}`;
}

function continuation(file: number, mark: string | undefined): Continuation {
  const { size } = fstatSync(file);
  const end = Number.parseInt(mark ?? "", 10);
  const fits = end >= 0 && end <= size && mark === markAt(file, end);
  return {
    text: textBetween(file, fits ? end : 0, size),
    isWhole: !fits,
    mark: markAt(file, size),
  };
}

function revisionOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`;
}

/** A storage of ordinary files in the user's home. */
export class DiskStorage implements Storage {
  readonly #home: Home;
  /** The players' folders in which temporary files have been looked for. */
  readonly #swept = new Set<string>();

  constructor(home: Home) {
    this.#home = home;
  }

  locate(name: string): string {
    return join(name === settingsName ? this.#home.config : this.#home.data, name);
  }

  list(folder: string): string[] {
    const names = withStorageErrors(() => ifThere(() => readdirSync(this.locate(folder)))) ?? [];
    return names.filter((name) => !isTemporary(name)).sort();
  }

  stamp(name: string): Stamp | undefined {
    const stats = withStorageErrors(() =>
      ifThere(() => statSync(this.locate(name), { throwIfNoEntry: false })),
    );
    return stats && { changedAt: stats.mtimeMs, revision: revisionOf(stats) };
  }

  read(name: string): string | undefined {
    // Asking first spares the first frame the making of an error.
    return this.stamp(name) && withStorageErrors(() => readIfThere(this.locate(name)));
  }

  async readEdited(name: string): Promise<string | undefined> {
    return this.stamp(name) && (await import("../files/text.ts")).readAnyText(this.locate(name));
  }

  readAfter(name: string, mark: string | undefined): Continuation {
    if (!this.stamp(name)) return { text: "", isWhole: true, mark: "" };
    return withStorageErrors(() =>
      withFile(this.locate(name), "r", (file) => continuation(file, mark)),
    );
  }

  write(name: string, text: string): void {
    withStorageErrors(() => {
      replaceFile(this.locate(name), text);
      this.#sweepOnce(ownerFolderOf(name));
    });
  }

  /** The lines go in one appending write, so games that finish at once cannot interleave. */
  append(name: string, lines: string): void {
    const path = this.locate(name);
    withStorageErrors(() => {
      mkdirSync(dirname(path), { recursive: true });
      withFile(path, "a+", (file) => {
        const { size } = fstatSync(file);
        const isTorn = size > 0 && textBetween(file, size - 1, size) !== "\n";
        appendFileSync(file, (isTorn ? "\n" : "") + lines);
      });
    });
  }

  appendIfUnchanged(name: string, lines: string, revision: string): string | undefined {
    // The file is checked once it is open, so that it cannot be swapped in between.
    const append = (file: number) => {
      if (revisionOf(fstatSync(file)) !== revision) return undefined;
      appendFileSync(file, lines);
      return revisionOf(fstatSync(file));
    };
    const flags = constants.O_WRONLY | constants.O_APPEND;
    return withStorageErrors(() => ifThere(() => withFile(this.locate(name), flags, append)));
  }

  remove(name: string): void {
    withStorageErrors(() => ifThere(() => rmSync(this.locate(name), { force: true })));
  }

  exclusively<Value>(name: string, work: () => Value): Value {
    return withStorageErrors(() => withLock(`${this.locate(name)}.lock`, work));
  }

  #sweepOnce(owner: string): void {
    if (this.#swept.has(owner)) return;
    this.#swept.add(owner);
    const folders = ["", ...storedFolders].map((folder) => this.locate(owner + folder));
    for (const folder of [this.#home.config, ...folders]) sweepTemporaryFiles(folder);
  }
}
