import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Finished } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { isMissing, readIfThere, replaceFile } from "../../node/storage/disk.ts";
import { formatMatch, parseMatchFile, type StoredMatch } from "../formats/match-file.ts";

/** How many replays are kept, besides those of bests. */
export const recentReplays = 100;

export interface StoredReplay {
  readonly path: string;
  readonly game: string;
  /** The id of its result. */
  readonly id: string;
}

/** The stored replays, newest first. */
export function listReplays(folder: string): StoredReplay[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, game, id] = /^\d{8}T\d{9}Z-([a-z]+)-(\w+)\.jsonl$/.exec(name) ?? [];
      return game && id ? [{ path: join(folder, name), game, id }] : [];
    });
}

export function writeReplay(folder: string, stored: StoredMatch, { at, game, id }: Finished): void {
  const time = new Date(at).toISOString().replace(/[-:.]/g, "");
  replaceFile(join(folder, `${time}-${game}-${id}.jsonl`), formatMatch(stored));
}

function isReadable(path: string): boolean {
  try {
    parseMatchFile(readIfThere(path) ?? "", path);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Removes a game's replays that are neither recent nor bests. What it cannot read, it leaves. */
export function pruneReplays(folder: string, game: string, bestIds: readonly string[]): void {
  for (const replay of listReplays(folder).slice(recentReplays)) {
    if (replay.game === game && !bestIds.includes(replay.id) && isReadable(replay.path)) {
      rmSync(replay.path, { force: true });
    }
  }
}
