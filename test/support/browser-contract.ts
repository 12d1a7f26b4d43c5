// Bundled and run inside the page, against IndexedDB.
import { browserClock } from "../../src/web/clock.ts";
import { BrowserStorage } from "../../src/web/storage/browser-storage.ts";
import { openDatabase } from "../../src/web/storage/database.ts";
import { storageContract } from "./storage-contract.ts";

function contentsOf(storage) {
  const saves = storage.list("saves").map((name) => `saves/${name}`);
  return ["config.toml", "history.jsonl", ...saves].map((name) => [name, storage.read(name)]);
}

export async function runCase(index) {
  const open = async () =>
    BrowserStorage.open(await openDatabase(`contract ${index}`), browserClock);
  const storage = await open();
  const actual = await storageContract[index].run(storage);
  await storage.settled();
  return { actual, before: contentsOf(storage), after: contentsOf(await open()) };
}
