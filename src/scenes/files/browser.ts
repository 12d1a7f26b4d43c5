import type { Files, FolderEntry } from "../../contract/files.ts";
import type { FileWanted } from "../../contract/form.ts";
import { InputError } from "../../engine/input-error.ts";
import { pathIn } from "../../text/paths.ts";

export interface Row {
  /** `here` stands for the folder that is listed. */
  readonly kind: "file" | "folder" | "here";
  readonly name: string;
  readonly path: string;
}

/** In lower case and without accents, so that `emile` finds `Émile`. */
function folded(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A path as a terminal pastes it when a file is dropped on its window. */
export function pastedPath(pasted: string): string {
  const line = pasted.trim().split(/[\r\n]/, 1)[0] ?? "";
  const [, , inQuotes] = /^(["'])(.*)\1$/.exec(line) ?? [];
  if (inQuotes !== undefined) return inQuotes.replaceAll("'\\''", "'");
  return /^[/~]/.test(line) ? line.replace(/\\(.)/g, "$1") : line;
}

/** What the file picker shows: a folder, narrowed or left by what has been typed. */
export class Browser {
  readonly #files: Files;
  readonly #wanted: FileWanted;
  #base: string;
  #typed = "";
  #listed: { folder: string; entries: FolderEntry[]; problem?: string } | undefined;
  rows: Row[] = [];
  selected = 0;

  constructor(files: Files, wanted: FileWanted, folder: string) {
    this.#files = files;
    this.#wanted = wanted;
    this.#base = files.absolute(folder);
    this.type("");
  }

  get typed(): string {
    return this.#typed;
  }

  /** The folder that the rows are from. */
  get folder(): string {
    return this.#listed?.folder ?? this.#base;
  }

  /** Why the folder cannot be listed. */
  get problem(): string | undefined {
    return this.#listed?.problem;
  }

  /** Sets what has been typed: a path up to its last slash, and then a part of a name. */
  type(typed: string): void {
    this.#typed = typed;
    const [, path = "", part = ""] = /^(.*[\\/])?(.*)$/s.exec(typed === "~" ? "~/" : typed) ?? [];
    const entries = this.#list(this.#resolve(path));
    const { folder } = this;
    const rows = this.#matching(entries, part).map(
      ({ name, isFolder }): Row => ({
        kind: isFolder ? "folder" : "file",
        name,
        path: pathIn(folder, name),
      }),
    );
    const parent = this.#files.absolute(pathIn(folder, ".."));
    const fixed: Row[] = [];
    if (this.#wanted.folders && part === "" && !this.problem)
      fixed.push({ kind: "here", name: ".", path: folder });
    if ((part === "" || part === "..") && parent !== folder)
      fixed.push({ kind: "folder", name: "..", path: parent });
    this.rows = [...fixed, ...rows];
    this.selected = rows.length > 0 && part !== ".." ? fixed.length : 0;
  }

  /** Goes into a folder. Going up selects the folder that was left. */
  enter(folder: string): void {
    const left = this.folder;
    this.#base = this.#files.absolute(folder);
    this.type("");
    const cameFrom = this.rows.findIndex(
      ({ kind, name, path }) =>
        kind === "folder" && name !== ".." && this.#files.absolute(path) === left,
    );
    if (cameFrom >= 0) this.selected = cameFrom;
  }

  up(): void {
    this.enter(pathIn(this.folder, ".."));
  }

  #resolve(path: string): string {
    if (/^~[\\/]/.test(path))
      return this.#files.absolute(pathIn(this.#files.home(), path.slice(2)));
    return this.#files.absolute(/^(?:[a-z]:)?[\\/]/i.test(path) ? path : pathIn(this.#base, path));
  }

  #list(folder: string): FolderEntry[] {
    if (this.#listed?.folder === folder) return this.#listed.entries;
    try {
      this.#listed = { folder, entries: this.#files.entries(folder) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#listed = { folder, entries: [], problem: error.message };
    }
    return this.#listed.entries;
  }

  /** The very name first, whatever its ending; then names that begin so; then those with all its words. */
  #matching(entries: readonly FolderEntry[], part: string): FolderEntry[] {
    const { endings } = this.#wanted;
    const wanted = folded(part);
    const words = wanted.split(" ");
    const ranked = entries.flatMap((entry) => {
      const name = folded(entry.name);
      if (entry.name === part) return [{ entry, name, rank: 0 }];
      const isOffered =
        entry.isFolder || (endings?.some((ending) => name.endsWith(ending)) ?? true);
      const isHidden = name.startsWith(".") && !part.startsWith(".");
      if (!isOffered || isHidden || !words.every((word) => name.includes(word))) return [];
      return [{ entry, name, rank: (name.startsWith(wanted) ? 1 : 3) + Number(!entry.isFolder) }];
    });
    ranked.sort((one, other) => one.rank - other.rank || (one.name < other.name ? -1 : 1));
    return ranked.map(({ entry }) => entry);
  }
}
