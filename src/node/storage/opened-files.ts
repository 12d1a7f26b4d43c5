import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type OpenedFiles, placeFor } from "../../session/files/opened-files.ts";
import { openedFilesFolder } from "../../session/stored-names.ts";
import { type DiskStorage, withStorageErrors } from "./disk-storage.ts";
import { replaceFile } from "./whole-files.ts";

/** The books and lists that came in a backup from the page. */
export function openedFilesIn(storage: DiskStorage): OpenedFiles {
  const pathOf = (name: string) => join(storage.locate(openedFilesFolder), name);
  const read = async (name: string) =>
    existsSync(pathOf(name)) ? withStorageErrors(() => readFileSync(pathOf(name))) : undefined;
  return {
    paths: () => storage.list(openedFilesFolder).map(pathOf),
    async keep(wanted, bytes) {
      const { name, isNew } = await placeFor(wanted, bytes, read);
      if (isNew) withStorageErrors(() => replaceFile(pathOf(name), bytes));
      return pathOf(name);
    },
  };
}
