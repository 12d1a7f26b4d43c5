import type { FlagValue } from "../contract/flags.ts";
import { withSetting } from "./formats/settings-file.ts";
import { type Storage, StorageError } from "./storage.ts";
import { settingsName } from "./stored-names.ts";

/** Changes the text of the settings. If another program gets in first, it starts again from theirs. */
export async function editSettings(
  storage: Storage,
  edit: (text: string | undefined) => string,
): Promise<boolean> {
  const revision = () => storage.stamp(settingsName)?.revision;
  for (;;) {
    const read = revision();
    const before = await storage.readEdited(settingsName);
    const after = edit(before);
    if (after === before) return false;
    const isWritten = storage.exclusively(settingsName, () => {
      if (revision() !== read) return false;
      storage.write(settingsName, after);
      return true;
    });
    if (isWritten) return true;
  }
}

/** Sets one key in the stored settings, or removes it. */
export async function changeSetting(
  storage: Storage,
  key: string,
  value: FlagValue | undefined,
): Promise<void> {
  const path = storage.locate(settingsName);
  try {
    await editSettings(storage, (text = "") => withSetting(text, path, key, value));
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new StorageError(`cannot write ${path}: ${error.message}.`);
  }
}
