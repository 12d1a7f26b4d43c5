import { InputError } from "../../engine/input-error.ts";
import { type BackedUpFile, backupLines } from "../formats/backup.ts";
import { type Storage, StorageError } from "../storage.ts";
import { settingsName, storedFolders } from "../stored-names.ts";
import { replayNamed } from "./replays.ts";
import { saveNamed } from "./saves.ts";
import type { Store } from "./store.ts";

export type FileKind = "settings" | "profile" | "save" | "replay" | "text";

/** What a name in the storage holds, if it is something that a backup carries. */
export function kindOf(name: string): FileKind | undefined {
  if (name === settingsName) return "settings";
  if (name.length > 200) return undefined;
  if (/^profiles\/[\w-]+\.json$/.test(name)) return "profile";
  if (/^texts\/[^./\\:\p{Cc}][^/\\:\p{Cc}]*\.txt$/iu.test(name)) return "text";
  if (saveNamed(name)) return "save";
  return replayNamed(name) && "replay";
}

export async function readStored(storage: Storage, name: string): Promise<string | undefined> {
  const isEdited = kindOf(name) === "settings" || kindOf(name) === "text";
  return isEdited ? storage.readEdited(name) : storage.read(name);
}

/** The lines of a backup of everything. A file that cannot be read is left out, with a warning. */
export async function backUp(store: Store): Promise<Iterable<string>> {
  const { storage } = store;
  const inFolders = storedFolders.flatMap((folder) =>
    storage.list(folder).map((file) => `${folder}/${file}`),
  );
  const files: BackedUpFile[] = [];
  for (const file of [settingsName, ...inFolders].filter(kindOf)) {
    try {
      const text = await readStored(storage, file);
      if (text !== undefined) files.push({ file, text });
    } catch (error) {
      if (!(error instanceof StorageError || error instanceof InputError)) throw error;
      store.warn(`${storage.locate(file)} is left out of the backup (${error.message})`);
    }
  }
  return backupLines(files, store.history());
}
