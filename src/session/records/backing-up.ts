import { InputError } from "../../engine/input-error.ts";
import { fromFileName } from "../../text/file-names.ts";
import { type BackedUpFile, backupLines } from "../formats/backup.ts";
import { progressInProfile } from "../formats/progress.ts";
import { type Storage, StorageError } from "../storage.ts";
import { type DocumentKind, documentKinds, settingsName, storedFolders } from "../stored-names.ts";
import { replayNamed } from "./replays.ts";
import { saveNamed } from "./saves.ts";
import type { Store } from "./store.ts";

export type FileKind = "settings" | "profile" | "progress" | "save" | "replay" | DocumentKind;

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

/** The lines of a backup of everything. A file that cannot be read is left out, with a warning. */
export async function backUp(store: Store): Promise<Iterable<string>> {
  const { storage } = store;
  const inFolders = storedFolders.flatMap((folder) =>
    storage.list(folder).map((file) => `${folder}/${file}`),
  );
  const files: BackedUpFile[] = [];
  for (const file of [settingsName, ...inFolders].filter(kindOf)) {
    try {
      const text = await textToCarry(storage, file);
      if (text !== undefined) files.push({ file, text });
    } catch (error) {
      if (!(error instanceof StorageError || error instanceof InputError)) throw error;
      store.warn(`${storage.locate(file)} is left out of the backup (${error.message})`);
    }
  }
  return backupLines(files, await store.history());
}
