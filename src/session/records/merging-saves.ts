import type { Finished } from "../../contract/records.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { parseMatchFile } from "../formats/match-file.ts";
import { importedSavesName } from "../stored-names.ts";
import { holdsGame, saveName, saveNamed } from "./saves.ts";
import type { Store } from "./store.ts";

/** How a backup's results stand to this home's. */
export interface Results {
  /** The ids of the history before the import. */
  readonly known: ReadonlySet<string>;
  readonly added: readonly Finished[];
}

function lineCount(text: string): number {
  return text.split("\n").length;
}

/**
 * Takes in a backup's save, and says whether that changed anything. A finished game stays finished.
 * One whose place is taken waits beside the other, and `resume` reaches both.
 */
export function mergeSave(
  store: Store,
  file: string,
  text: string,
  { known, added }: Results,
): boolean {
  const { storage } = store;
  const { id, finished } = parseMatchFile(text, "It").header;
  const mark = fingerprint(text);
  // A save of format 1 has no id for the history to know it by, so its arrival is noted.
  const isOver =
    id === undefined
      ? storage.read(importedSavesName)?.split("\n").includes(mark)
      : known.has(id) || (!finished && added.some((result) => result.id === id));
  if (isOver) return false;
  for (const { name } of store.saves()) {
    const ours = storage.read(name) ?? "";
    if (ours.startsWith(text)) return false;
    if (!holdsGame(ours, id)) continue;
    // One game is kept once, as far as it has been played.
    const isBehind = lineCount(ours) < lineCount(text);
    if (isBehind) storage.write(name, text);
    return isBehind;
  }
  const beside = saveName(saveNamed(file)?.game ?? "", `imported-${mark}`);
  storage.write(storage.stamp(file) ? beside : file, text);
  if (id === undefined) storage.append(importedSavesName, `${mark}\n`);
  return true;
}
