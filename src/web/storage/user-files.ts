import { InputError } from "../../engine/input-error.ts";
import type { FileSystem } from "../../session/files/file-system.ts";
import { type OpenedFiles, placeFor } from "../../session/files/opened-files.ts";
import { StorageError } from "../../session/storage.ts";
import { documentKinds, ownerFolderOf } from "../../session/stored-names.ts";
import { dataFile, dataFolder } from "../built-in-data.ts";
import { type BrowserStorage, causeOf } from "./browser-storage.ts";
import type { Database, UserFile } from "./database.ts";
import { OpenedFolders } from "./opened-folders.ts";

const documentFolders: readonly string[] = Object.values(documentKinds).map(({ folder }) => folder);

function isDocumentFolder(path: string): boolean {
  return documentFolders.includes(path.slice(ownerFolderOf(path).length));
}

export interface ListedFile {
  readonly path: string;
  /** In bytes. */
  readonly size: number;
  /** In milliseconds since 1970. */
  readonly openedAt: number;
}

export async function bytesOf(
  name: string,
  content: UserFile["content"],
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
  } catch {
    throw new InputError(`Cannot read ${name}: it is a folder, or the browser may not open it.`);
  }
}

function listed({ name, content, openedAt }: UserFile): ListedFile {
  return { path: name, size: content instanceof Blob ? content.size : content.length, openedAt };
}

/** The page's file system: the user's documents, and the files that they have dropped or picked. */
export class UserFiles implements FileSystem, OpenedFiles {
  readonly data = dataFile;
  readonly dataFolder = dataFolder;
  readonly folders = new OpenedFolders();
  readonly #database: Database | undefined;
  readonly #storage: BrowserStorage;
  /** The names in the database. A start reads none of the files. */
  readonly #stored: Set<string>;
  /** Files for which the database had no room. */
  readonly #unsaved = new Map<string, UserFile>();
  readonly #fromLinks = new Map<string, string>();
  /** The file that came last, while no game has yet been dealt from it. */
  #untried: string | undefined;

  constructor(database: Database | undefined, storage: BrowserStorage, names: readonly string[]) {
    this.#database = database;
    this.#storage = storage;
    this.#stored = new Set(names);
  }

  /** Takes in a user's file, and gives its path. It stays until it is removed. */
  async keep(wanted: string, content: Uint8Array<ArrayBuffer>): Promise<string> {
    const { name, isNew } = await placeFor(wanted, content, (each) => this.#opened(each));
    this.#untried = isNew ? name : undefined;
    const file = { name, content, openedAt: Date.now() };
    try {
      if (!this.#database) throw new StorageError();
      await this.#database.put("files", file);
      this.#stored.add(name);
      this.#unsaved.delete(name);
      // Or else a browser that is short of room may clear it all. Plain HTTP has no such call.
      navigator.storage?.persist?.().catch(() => {});
    } catch (error) {
      this.#unsaved.set(name, file);
      this.#storage.onFailure(new StorageError(causeOf(error)));
    }
    return name;
  }

  /** After a deal. A new file is not kept if it is named in the cause for which the deal was refused. */
  async tried(refusal = ""): Promise<void> {
    const path = this.#untried;
    this.#untried = undefined;
    if (path !== undefined && refusal.includes(path)) await this.remove(path);
  }

  /** Takes in a text that lasts only as long as the page, and gives its path. */
  addText(name: string, text: string): string {
    const path = `link/${name}`;
    this.#fromLinks.set(path, text);
    return path;
  }

  paths(): string[] {
    return [...new Set([...this.#stored, ...this.#unsaved.keys()])];
  }

  /** The one opened last first. It reads every file. */
  async list(): Promise<ListedFile[]> {
    const files = [...this.#unsaved.values()].map(listed);
    for await (const { value } of this.#database?.transaction("files").store ?? []) {
      this.#stored.add(value.name);
      if (!this.#unsaved.has(value.name)) files.push(listed(value));
    }
    return files.sort((one, other) => other.openedAt - one.openedAt);
  }

  async remove(path: string): Promise<void> {
    this.#unsaved.delete(path);
    this.#stored.delete(path);
    await this.#database?.delete("files", path);
  }

  async read(path: string, most: number): Promise<Uint8Array> {
    const inFolder = this.folders.file(path);
    if (inFolder) return bytesOf(path, inFolder.slice(0, most));
    const text = this.#textAt(path);
    const bytes = text === undefined ? await this.#opened(path) : new TextEncoder().encode(text);
    if (bytes) return bytes.subarray(0, most);
    throw new InputError(`Cannot read ${path}: it is not in this browser. Open it again.`);
  }

  entries(folder: string): ReturnType<FileSystem["entries"]> {
    if (!isDocumentFolder(folder)) return this.folders.entries(folder);
    return this.#storage.list(folder).map((name) => ({ name, isFolder: false }));
  }

  /** An opened file's size was checked as it came, and is not known without reading it. */
  facts(path: string): ReturnType<FileSystem["facts"]> {
    if (this.#stored.has(path) || this.#unsaved.has(path)) return { kind: "file", size: 0 };
    if (isDocumentFolder(path)) return { kind: "folder", size: 0 };
    const text = this.#textAt(path);
    return text === undefined ? this.folders.facts(path) : { kind: "file", size: text.length };
  }

  /** By a message, since a hidden tab's timers are slowed to one a second. */
  giveWay(): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    return new Promise((done) => {
      port1.onmessage = () => done();
      port2.postMessage(undefined);
    });
  }

  absolute(path: string): string {
    return this.folders.absolute(path);
  }

  #textAt(path: string): string | undefined {
    const isDocument = isDocumentFolder(path.replace(/\/[^/]*$/, ""));
    return isDocument ? this.#storage.read(path) : this.#fromLinks.get(path);
  }

  async #opened(name: string): Promise<Uint8Array | undefined> {
    const file = this.#unsaved.get(name) ?? (await this.#database?.get("files", name));
    return file && bytesOf(name, file.content);
  }
}
