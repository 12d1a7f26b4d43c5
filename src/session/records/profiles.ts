import * as v from "valibot";
import { type Flags, type FlagValues, parseFlag } from "../../contract/flags.ts";
import { type Finished, isRanked, type Ranking } from "../../contract/records.ts";
import { keepDamaged, readIfThere, replaceFile } from "../../node/storage/disk.ts";
import { formatVersion, NewerFormat, newerFormatOf, parseJson } from "../formats/format.ts";

const profileSchema = v.object({
  format: v.literal(formatVersion),
  /** The best of each mode, with the id of its result, whose replay is kept. */
  bests: v.array(v.object({ mode: v.string(), value: v.number(), id: v.string() })),
  /** The date of the last daily game that was finished. */
  daily: v.optional(v.string()),
  /** The flags last chosen on screen, as text. */
  flags: v.record(v.string(), v.string()),
  /** The game's own part. */
  learned: v.optional(v.unknown()),
});

/** What a game remembers between rounds, so that starting it never reads the history. */
export type Profile = v.InferOutput<typeof profileSchema>;

export const blankProfile: Profile = { format: formatVersion, bests: [], flags: {} };

/** A profile, blank if there is none, or undefined if the file is damaged. */
export function readProfile(path: string): Profile | undefined {
  const text = readIfThere(path);
  if (text === undefined) return blankProfile;
  const record = parseJson(text);
  const newer = newerFormatOf(record);
  if (newer !== undefined) throw new NewerFormat(path, newer);
  return v.is(profileSchema, record) ? record : undefined;
}

/** Changes the profile as it is on disk now, and returns where a damaged one was kept. */
export function changeProfile(
  path: string,
  change: (profile: Profile) => Profile,
): string | undefined {
  const profile = readProfile(path);
  const kept = profile ? undefined : keepDamaged(path);
  replaceFile(path, `${JSON.stringify(change(profile ?? blankProfile))}\n`);
  return kept;
}

/** Stored flags that still parse. One that no longer does is not worth stopping a game for. */
export function parseRemembered(
  flags: Flags,
  stored: Readonly<Record<string, string>>,
): FlagValues {
  const entries = Object.entries(flags).flatMap(([name, flag]) => {
    const text = stored[name];
    try {
      return text === undefined ? [] : [[name, parseFlag(flag, text, name)] as const];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries);
}

/** The figure with which a result competes, if it does. */
export function rankedValue(result: Finished, ranking: Ranking | undefined): number | undefined {
  return ranking && isRanked(result) ? result.figures[ranking.figure] : undefined;
}

export function beats(value: number, best: number | undefined, ranking: Ranking): boolean {
  return best === undefined || (ranking.better === "higher" ? value > best : value < best);
}

/** The profile with any of some results that are bests among its bests. */
export function withBests(
  profile: Profile,
  results: readonly Finished[],
  ranking: Ranking | undefined,
): Profile {
  const bests = new Map(profile.bests.map((best) => [best.mode, best]));
  for (const result of results) {
    const { mode, id } = result;
    const value = rankedValue(result, ranking);
    if (ranking && value !== undefined && beats(value, bests.get(mode)?.value, ranking)) {
      bests.set(mode, { mode, value, id });
    }
  }
  return { ...profile, bests: [...bests.values()] };
}
