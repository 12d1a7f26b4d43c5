// Bundled and run inside a page, against IndexedDB.
import { catalogue, manifestNamed } from "../../src/games/catalogue.ts";
import { openContext } from "../../src/session/context.ts";
import { openPagePlatform } from "../../src/web/platform.ts";
import { openDatabase } from "../../src/web/storage/database.ts";

export { backUp } from "../../src/session/records/backing-up.ts";
export { dailyReport } from "../../src/session/records/daily-report.ts";
export { importText } from "../../src/session/records/importing.ts";
export { catalogue, manifestNamed };

/** The context as a page has it when it has just been opened. */
export async function start() {
  return openContext(
    await openPagePlatform(openDatabase()),
    (message) => console.error(message),
    {},
  );
}

/** Makes the database that a dump describes. */
export async function restore({ name, version, stores }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [storeName, { keyPath, records }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(storeName, { keyPath });
      for (const record of records) {
        store.add(
          record.content ? { ...record, content: new Blob([record.content.blob]) } : record,
        );
      }
    }
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  opening.result.close();
}
