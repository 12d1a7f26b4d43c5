import { InputError } from "../../engine/input-error.ts";
import type { FileSystem } from "../../session/files/file-system.ts";
import type { Storage } from "../../session/storage.ts";
import { printable } from "../../text/printable.ts";
import { dataFile, dataFolder } from "../built-in-data.ts";
import type { Database, UserFile } from "./database.ts";

/** The files opened last are kept for another day. */
const mostKept = 30;
const mostKeptBytes = 64 * 1024 * 1024;

export const ownTextsFolder = "texts";

/** The page's file system: the files that the user has dropped or picked, each under its name. */
export class UserFiles implements FileSystem {
  readonly data = dataFile;
  readonly dataFolder = dataFolder;
  readonly #database: Database | undefined;
  readonly #storage: Storage;
  readonly #files: Map<string, Blob>;

  constructor(database: Database | undefined, storage: Storage, kept: readonly UserFile[]) {
    this.#database = database;
    this.#storage = storage;
    this.#files = new Map(kept.map(({ name, content }) => [name, content]));
  }

  /** Takes in a user's file, and gives its path. */
  async add(file: File): Promise<string> {
    const name = printable(file.name).replace(/[\\/]/g, "_").replace(/^-?$/, "file");
    // A copy, since the browser refuses to read a file that has changed since it was picked.
    const isKept = file.size <= mostKeptBytes;
    const content = isKept ? new Blob([await this.#bytesOf(name, file)]) : file;
    this.#files.set(name, content);
    // Without room for it the file still opens, and has to be picked again another day.
    if (isKept) this.#keep({ name, content, openedAt: Date.now() }).catch(() => {});
    return name;
  }

  /** Takes in a text that lasts only as long as the page, and gives its path. */
  addText(name: string, text: string): string {
    const path = `link/${name}`;
    this.#files.set(path, new Blob([text]));
    return path;
  }

  async read(path: string, most: number): Promise<Uint8Array> {
    const content = this.#find(path);
    if (!content)
      throw new InputError(`Cannot read ${path}: it is not in this browser. Open it again.`);
    return this.#bytesOf(path, content.slice(0, most));
  }

  entries(folder: string): ReturnType<FileSystem["entries"]> {
    const names = folder === ownTextsFolder ? this.#storage.list(folder) : [];
    return names.map((name) => ({ name, isFolder: false }));
  }

  facts(path: string): ReturnType<FileSystem["facts"]> {
    if (path === ownTextsFolder) return { kind: "folder", size: 0 };
    const content = this.#find(path);
    return content && { kind: "file", size: content.size };
  }

  absolute(path: string): string {
    return path;
  }

  #find(path: string): Blob | undefined {
    const text = path.startsWith(`${ownTextsFolder}/`) ? this.#storage.read(path) : undefined;
    return text === undefined ? this.#files.get(path) : new Blob([text]);
  }

  async #bytesOf(name: string, content: Blob): Promise<Uint8Array<ArrayBuffer>> {
    try {
      return new Uint8Array(await content.arrayBuffer());
    } catch {
      throw new InputError(`Cannot read ${name}: it is a folder, or the browser may not open it.`);
    }
  }

  async #keep(file: UserFile): Promise<void> {
    if (!this.#database) return;
    await this.#database.put("files", file);
    const kept = await this.#database.getAll("files");
    const newestFirst = kept.sort((one, other) => other.openedAt - one.openedAt);
    for (const { name } of newestFirst.slice(mostKept)) await this.#database.delete("files", name);
  }
}
