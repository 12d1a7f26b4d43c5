import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Files, FolderEntry } from "../../contract/files.ts";
import { InputError } from "../../engine/input-error.ts";
import { causeOf, errorCode } from "./system-error.ts";

export interface Sources {
  /** The built-in data. */
  readonly dataFolder: string;
  readonly ownTextsFolder?: string | undefined;
  readonly encoding?: string | undefined;
  /** What `-` stands for. It is read before the terminal is taken over. */
  readonly piped?: string | undefined;
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

function filesIn(folder: string, ending: string): string[] | undefined {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith(".") && name.toLowerCase().endsWith(ending))
      .sort()
      .map((name) => join(folder, name))
      .filter(isFile);
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw new InputError(`Cannot read ${folder}: ${causeOf(error)}.`);
  }
}

function entriesOf(folder: string): FolderEntry[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }))
      .sort((one, other) => (one.name < other.name ? -1 : 1));
  } catch (error) {
    throw new InputError(`Cannot read ${folder}: ${causeOf(error)}.`);
  }
}

/** The readers load on first use, since most games start from built-in data. */
export function createFiles({ dataFolder, ownTextsFolder, encoding, piped }: Sources): Files {
  return {
    async text(path) {
      if (path === "-" && piped !== undefined) return piped;
      return (await import("./text.ts")).readText(path, encoding);
    },
    async words(path) {
      const text = (await import("./text.ts")).readAnyText(path, encoding);
      return (await import("../../text/word-list.ts")).parseWordList(text, path);
    },
    folder: filesIn,
    entries: entriesOf,
    exists: existsSync,
    ownTexts: () => (ownTextsFolder === undefined ? [] : (filesIn(ownTextsFolder, ".txt") ?? [])),
    absolute: (path) => resolve(path),
    data: (name) => readFileSync(join(dataFolder, name), "utf8"),
    dataFolder: (name) => readdirSync(join(dataFolder, name)).sort(),
  };
}
