import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Files, FolderEntry, PathFacts } from "../../contract/files.ts";
import type { FileSystem } from "../../session/files/file-system.ts";
import { type FileSettings, filesOn } from "../../session/files/files.ts";
import { readBytes, reading } from "./read-bytes.ts";

export interface Sources extends FileSettings {
  /** The built-in data. */
  readonly dataFolder: string;
}

/** A path that cannot be looked at, such as a link that loops, says why when it is read. */
export function factsOf(path: string): PathFacts | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) return { kind: "file", size: stats.size };
    return stats && { kind: stats.isDirectory() ? "folder" : "other", size: 0 };
  } catch {
    return undefined;
  }
}

/** Devices, named pipes and broken links are left out, since reading one may never end. */
function entryOf(folder: string, entry: Dirent): FolderEntry | undefined {
  const { name } = entry;
  if (entry.isFile() || entry.isDirectory()) return { name, isFolder: entry.isDirectory() };
  const kind = factsOf(join(folder, name))?.kind;
  if (kind === undefined || kind === "other") return undefined;
  return { name, isFolder: kind === "folder", isLink: true };
}

function disk(dataFolder: string): FileSystem {
  return {
    read: (path, most) => readBytes(path, () => most),
    entries: (folder) =>
      reading(folder, () => readdirSync(folder, { withFileTypes: true }))
        .map((entry) => entryOf(folder, entry))
        .filter((entry) => entry !== undefined),
    facts: factsOf,
    absolute: (path) => resolve(path),
    home: homedir,
    data: (name) => readFileSync(join(dataFolder, name), "utf8"),
    dataFolder: (name) => readdirSync(join(dataFolder, name)),
  };
}

export function createFiles(sources: Sources): Files {
  return filesOn(disk(sources.dataFolder), sources);
}
