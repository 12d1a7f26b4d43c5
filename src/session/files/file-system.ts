import type { FolderEntry, PathFacts } from "../../contract/files.ts";

/**
 * What a platform supplies so that games can have `Files`: the disk, or a page's dropped files.
 * Whatever cannot be read throws an InputError such as `Cannot read PATH: CAUSE.`
 */
export interface FileSystem {
  /** A file's bytes, or the first `most` of them. */
  read(path: string, most: number): Uint8Array | Promise<Uint8Array>;
  /** The files and folders in a folder, in any order. */
  entries(folder: string): FolderEntry[];
  /** Undefined if there is nothing at the path. */
  facts(path: string): PathFacts | undefined;
  /** A name for a path that is the same from any working folder, without `.` and `..`. */
  absolute(path: string): string;
  /** Waits for the platform's other work, where a long reading would hold that up. */
  giveWay?(): Promise<void>;
  /** The folder that `~` stands for, where there is one. */
  home?(): string;
  /** A file of the built-in data, such as `words/en.txt`. */
  data(name: string): string;
  /** The file names in a folder of the built-in data, in any order. */
  dataFolder(name: string): string[];
}
