import type { FlagValue } from "../contract/flags.ts";
import { withSetting } from "./formats/settings-file.ts";
import { type Storage, StorageError } from "./storage.ts";
import { settingsName } from "./stored-names.ts";

/** Sets one key in the stored settings, or removes it. */
export async function changeSetting(
  storage: Storage,
  key: string,
  value: FlagValue | undefined,
): Promise<void> {
  const path = storage.locate(settingsName);
  try {
    const text = (await storage.readEdited(settingsName)) ?? "";
    storage.write(settingsName, withSetting(text, path, key, value));
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new StorageError(`cannot write ${path}: ${error.message}.`);
  }
}
