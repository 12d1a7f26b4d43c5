import type { Files } from "../../contract/files.ts";
import { pathIn } from "../../text/paths.ts";
import type { FileSystem } from "./file-system.ts";
import { readWithinLimit } from "./size-limit.ts";

export interface FileSettings {
  readonly ownTextsFolder?: string | undefined;
  readonly encoding?: string | undefined;
  /** What `-` stands for. It is read before the terminal is taken over. */
  readonly piped?: string | undefined;
}

/** The readers load on first use, since most games start from built-in data. */
export function filesOn(system: FileSystem, settings: FileSettings = {}): Files {
  const { ownTextsFolder, encoding, piped } = settings;
  const isPipe = (path: string) => path === "-" && piped !== undefined;

  const entries: Files["entries"] = (path) =>
    system.entries(path).sort((one, other) => (one.name < other.name ? -1 : 1));

  const folder: Files["folder"] = (path, ending) => {
    if (system.facts(path)?.kind !== "folder") return undefined;
    return entries(path)
      .filter(({ name, isFolder }) => !isFolder && !name.startsWith("."))
      .filter(({ name }) => name.toLowerCase().endsWith(ending))
      .map(({ name }) => pathIn(path, name));
  };

  const bytes: Files["bytes"] = async (path) =>
    isPipe(path) ? new TextEncoder().encode(piped) : readWithinLimit(system, path);

  const decode: Files["decode"] = async (content, name, declared) => {
    const { decodeText, isEncoding, notBlank } = await import("./decode.ts");
    const known = declared !== undefined && isEncoding(declared) ? declared : undefined;
    return notBlank(decodeText(content, name, encoding ?? known), name);
  };

  const wordList: Files["wordList"] = async (path) => {
    const text = (await import("./decode.ts")).decodeText(await bytes(path), path, encoding);
    return (await import("../../text/word-list.ts")).parseWordList(text, path);
  };

  return {
    text: async (path) => (isPipe(path) ? (piped ?? "") : decode(await bytes(path), path)),
    bytes,
    decode,
    giveWay: async () => system.giveWay?.(),
    words: async (path) => (await wordList(path)).words,
    wordList,
    folder,
    entries,
    facts: (path) => system.facts(path),
    exists: (path) => system.facts(path) !== undefined,
    ownTexts: () => (ownTextsFolder === undefined ? [] : (folder(ownTextsFolder, ".txt") ?? [])),
    absolute: (path) => system.absolute(path),
    home: () => system.home?.() ?? system.absolute("."),
    data: (name) => system.data(name),
    dataFolder: (name) => system.dataFolder(name).sort(),
  };
}
