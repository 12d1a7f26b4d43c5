import type { Finished } from "../../contract/records.ts";
import { faultOf } from "../../engine/input-error.ts";
import { formatMatch, parseMatchFile, type StoredMatch } from "../formats/match-file.ts";
import type { Storage } from "../storage.ts";

/** How many replays are kept, besides those of bests. */
export const recentReplays = 100;

export interface StoredReplay {
  /** Its name in the storage. */
  readonly name: string;
  readonly game: string;
  /** The id of its result. */
  readonly id: string;
}

export function replayNamed(name: string): StoredReplay | undefined {
  const [, game, id] = /^replays\/\d{8}T\d{9}Z-([\w-]+)-(\w+)\.jsonl$/.exec(name) ?? [];
  return game && id ? { name, game, id } : undefined;
}

/** The stored replays, newest first. */
export function listReplays(storage: Storage): StoredReplay[] {
  return storage
    .list("replays")
    .reverse()
    .flatMap((file) => replayNamed(`replays/${file}`) ?? []);
}

/** The time in a replay's name, in milliseconds since 1970. */
function timeOf({ name }: StoredReplay): number {
  const parts = /(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z/;
  return Date.parse(parts.exec(name)?.[0].replace(parts, "$1-$2-$3T$4:$5:$6.$7Z") ?? "") || 0;
}

/** Its name comes after all the others', whatever the clock has done, so the last is the last played. */
export function writeReplay(
  storage: Storage,
  stored: StoredMatch,
  { at, game, id }: Finished,
): void {
  const [last] = listReplays(storage);
  const next = new Date(Math.max(at, last ? timeOf(last) + 1 : 0));
  const time = next.toISOString().replace(/[-:.]/g, "");
  storage.write(`replays/${time}-${game}-${id}.jsonl`, formatMatch(stored));
}

/** Removes a game's replays that are neither recent nor bests. What it cannot read, it leaves. */
export function pruneReplays(storage: Storage, game: string, bestIds: readonly string[]): void {
  for (const replay of listReplays(storage).slice(recentReplays)) {
    if (replay.game !== game || bestIds.includes(replay.id)) continue;
    const fault = faultOf(() => parseMatchFile(storage.read(replay.name) ?? "", replay.name));
    if (fault === undefined) storage.remove(replay.name);
  }
}
