import type { WordList } from "../text/word-list.ts";

export interface FolderEntry {
  readonly name: string;
  /** A link counts as what it leads to. */
  readonly isFolder: boolean;
  readonly isLink?: boolean;
}

export interface PathFacts {
  /** `other` is a device or a named pipe. */
  readonly kind: "file" | "folder" | "other";
  /** In bytes, for a file. */
  readonly size: number;
}

/** A game's way to files. Whatever cannot be read throws an InputError that names the cause. */
export interface Files {
  /** A user's file, or piped text for `-`: decoded, not blank, with `\n` between lines. */
  text(path: string): Promise<string>;
  /** A user's file as it is stored, within the limit on size. */
  bytes(path: string): Promise<Uint8Array>;
  /** Such bytes as `text` gives them. `--encoding` goes before one that the file has declared. */
  decode(bytes: Uint8Array, name: string, declared?: string): Promise<string>;
  /** Lets the platform draw and take input, between the steps of a long reading. */
  giveWay(): Promise<void>;
  /** A user's word list: at least one entry, each in NFC, printable and listed once. */
  words(path: string): Promise<string[]>;
  /** The same list, with its clues and its language. */
  wordList(path: string): Promise<WordList>;
  /** The sorted paths of a folder's unhidden files with an ending, or undefined if it is no folder. */
  folder(path: string, ending: string): string[] | undefined;
  /** The files and folders in a folder, sorted by name. */
  entries(folder: string): FolderEntry[];
  /** Undefined if there is nothing at the path. */
  facts(path: string): PathFacts | undefined;
  exists(path: string): boolean;
  /** The paths of the `.txt` files in the user's own `texts/`. None in a daily game. */
  ownTexts(): string[];
  /** A name for a path that is the same from any working folder. */
  absolute(path: string): string;
  /** The folder that `~` stands for. */
  home(): string;
  /** A file of the built-in data, such as `words/en.txt`. */
  data(name: string): string;
  /** The file names in a folder of the built-in data, sorted. */
  dataFolder(name: string): string[];
}
