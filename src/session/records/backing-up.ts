import { InputError } from "../../engine/input-error.ts";
import { fromFileName } from "../../text/file-names.ts";
import { baseName } from "../../text/paths.ts";
import type { Context } from "../context.ts";
import { mebibyte } from "../files/size-limit.ts";
import {
  type BackedUpFile,
  type BackupPart,
  backupLines,
  type PlayersPart,
} from "../formats/backup.ts";
import { progressInProfile } from "../formats/progress.ts";
import type { Platform } from "../platform.ts";
import { noId, type Player } from "../players/players.ts";
import { randomId } from "../random-id.ts";
import { type Storage, StorageError } from "../storage.ts";
import {
  type DocumentKind,
  documentKinds,
  openedFilesFolder,
  settingsName,
  storedFolders,
} from "../stored-names.ts";
import { replayNamed } from "./replays.ts";
import { saveNamed } from "./saves.ts";
import type { Store } from "./store.ts";

export type FileKind =
  "settings" | "profile" | "progress" | "save" | "replay" | "opened file" | DocumentKind;

/** The kind and the name of a document, given its name in the storage. */
export function documentNamed(file: string): { kind: DocumentKind; name: string } | undefined {
  const [, folder, name = "", ending = ""] = /^(\w+)\/([^./][^/]*)(\.\w+)$/.exec(file) ?? [];
  const kind = (Object.keys(documentKinds) as DocumentKind[]).find(
    (each) =>
      documentKinds[each].folder === folder && documentKinds[each].ending === ending.toLowerCase(),
  );
  return kind && { kind, name: fromFileName(name) };
}

/** What a name in the storage holds, if it is something that a backup carries. */
export function kindOf(name: string): FileKind | undefined {
  if (name === settingsName) return "settings";
  if (name.startsWith(`${openedFilesFolder}/`)) return "opened file";
  const document = documentNamed(name);
  if (document || name.length > 200) return document?.kind;
  if (/^profiles\/[\w-]+\.json$/.test(name)) return "profile";
  if (/^progress\/[\w-]+\.json$/.test(name)) return "progress";
  if (saveNamed(name)) return "save";
  return replayNamed(name) && "replay";
}

/** A profile is a cache, and is worth carrying only while it holds an earlier coinop's progress. */
async function textToCarry(storage: Storage, name: string): Promise<string | undefined> {
  if (name === settingsName || documentNamed(name)) return storage.readEdited(name);
  const text = storage.read(name);
  const isCache = kindOf(name) === "profile" && !progressInProfile(text ?? "", name);
  return isCache ? undefined : text;
}

/** With base 64 and the history, this keeps a backup within the size that an import reads. */
const mostOpenedMebibytes = 256;

async function carriedFiles(
  platform: Platform,
  warn: Store["warn"],
  isWanted = (_path: string) => true,
): Promise<BackedUpFile[]> {
  const files: BackedUpFile[] = [];
  let room = mostOpenedMebibytes * mebibyte;
  for (const path of (await platform.openedFiles?.())?.paths().filter(isWanted) ?? []) {
    try {
      const bytes = await platform.files().bytes(path);
      if (bytes.length > room)
        throw new InputError(`books and lists have a limit of ${mostOpenedMebibytes} MiB in all`);
      room -= bytes.length;
      const text = btoa((await import("fflate")).strFromU8(bytes, true));
      files.push({ file: `${openedFilesFolder}/${baseName(path)}`, path, text });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`${path} is left out of the backup (${error.message})`);
    }
  }
  return files;
}

async function storedFiles(store: Store, storage: Storage, names: readonly string[]) {
  const files: BackedUpFile[] = [];
  for (const file of names.filter(kindOf)) {
    try {
      const text = await textToCarry(storage, file);
      if (text !== undefined)
        files.push({ file, path: documentNamed(file) && storage.locate(file), text });
    } catch (error) {
      if (!(error instanceof StorageError || error instanceof InputError)) throw error;
      store.warn(`${storage.locate(file)} is left out of the backup (${error.message})`);
    }
  }
  return files;
}

/** All that a backup carries of one store. */
export async function partOf(store: Store): Promise<BackupPart> {
  const { storage } = store;
  const names = storedFolders.flatMap((folder) =>
    storage.list(folder).map((file) => `${folder}/${file}`),
  );
  return { files: await storedFiles(store, storage, names), results: await store.history() };
}

/** The lines of a backup of everyone, or of one. A file that cannot be read is left out, with a warning. */
export async function backUp(
  { platform, players, store }: Pick<Context, "platform" | "players" | "store">,
  only?: Player,
): Promise<Iterable<string>> {
  const parts: PlayersPart[] = [];
  for (const player of only ? [only] : players.all()) {
    const own = await partOf(await players.storeOf(player, store.warn));
    // The first player lacks an id if the list of players is damaged.
    parts.push({ ...own, player: { ...player, id: player.id || randomId() } });
  }
  const [first] = parts;
  if (first && only && players.several) {
    const isNamed = (path: string) =>
      first.files.some(({ text }) => text.includes(JSON.stringify(path)));
    return backupLines(
      { files: await carriedFiles(platform, store.warn, isNamed), results: [] },
      parts,
    );
  }
  const settings = await storedFiles(store, platform.storage, [settingsName]);
  const opened = await carriedFiles(platform, store.warn);
  if (first && !players.several && players.current().id === noId) {
    return backupLines({ files: [...settings, ...first.files, ...opened], results: first.results });
  }
  const { files = [], results = [] } = store.household ? await partOf(store.household) : {};
  return backupLines({ files: [...settings, ...files, ...opened], results }, parts);
}
