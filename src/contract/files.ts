export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** A game's way to files. Whatever cannot be read throws an InputError that names the cause. */
export interface Files {
  /** A user's file, or piped text for `-`: decoded, not blank, with `\n` between lines. */
  text(path: string): Promise<string>;
  /** A user's word list: at least one entry, each in NFC, printable and listed once. */
  words(path: string): Promise<string[]>;
  /** The sorted paths of a folder's unhidden files with an ending, or undefined if it is no folder. */
  folder(path: string, ending: string): string[] | undefined;
  /** What a folder holds, sorted by name. */
  entries(folder: string): FolderEntry[];
  exists(path: string): boolean;
  /** The paths of the `.txt` files in the user's own `texts/`. None in a daily game. */
  ownTexts(): string[];
  /** A name for a path that is the same from any working folder. */
  absolute(path: string): string;
  /** A file of the built-in data, such as `words/en.txt`. */
  data(name: string): string;
  /** The file names in a folder of the built-in data, sorted. */
  dataFolder(name: string): string[];
}
