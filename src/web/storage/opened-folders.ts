import { InputError } from "../../engine/input-error.ts";
import type { FileSystem } from "../../session/files/file-system.ts";
import { printable } from "../../text/printable.ts";
import type { FoundFile } from "../../ui/web/transfer.ts";

const root = "opened";

/** Folders that were picked or dropped. They may be huge, so they are read in place and last only as long as the page. */
export class OpenedFolders {
  readonly #files = new Map<string, File>();
  /** Each folder's names, and whether each is a folder. */
  readonly #folders = new Map<string, Map<string, boolean>>();

  /** Gives the folder's path. It replaces one of the same name. */
  add(found: readonly FoundFile[]): string {
    const [first] = found;
    if (!first) throw new InputError("That folder is empty.");
    const top = `${root}/${printable(first[0].split("/")[0] ?? "")}`;
    for (const known of [this.#files, this.#folders]) {
      for (const path of known.keys()) if (`${path}/`.startsWith(`${top}/`)) known.delete(path);
    }
    for (const [path, file] of found) {
      const parts = path.split("/").slice(1);
      let folder = top;
      for (const [index, name] of parts.entries()) {
        const names = this.#folders.get(folder) ?? new Map<string, boolean>();
        this.#folders.set(folder, names.set(name, index < parts.length - 1));
        folder = `${folder}/${name}`;
      }
      this.#files.set(folder, file);
    }
    return top;
  }

  file(path: string): File | undefined {
    return this.#files.get(path);
  }

  entries(folder: string): ReturnType<FileSystem["entries"]> {
    const names = this.#folders.get(this.absolute(folder)) ?? [];
    return [...names].map(([name, isFolder]) => ({ name, isFolder }));
  }

  facts(path: string): ReturnType<FileSystem["facts"]> {
    const size = this.#files.get(path)?.size;
    if (size !== undefined) return { kind: "file", size };
    return this.#folders.has(this.absolute(path)) ? { kind: "folder", size: 0 } : undefined;
  }

  /** Without a last slash, or a last step upward. */
  absolute(path: string): string {
    return path.startsWith(`${root}/`) ? path.replace(/(?:\/[^/]+)?\/\.\.$|\/$/, "") : path;
  }
}
