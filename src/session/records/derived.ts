// The history is the truth. A profile keeps what follows from it, so that no start has to read it.

import type { Finished, Records } from "../../contract/records.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { addDays, isDate, localDate } from "../../text/calendar.ts";
import { parseHistory } from "../formats/history-lines.ts";
import type { Derived, Profile } from "../formats/profile.ts";
import type { Storage } from "../storage.ts";
import { historyName } from "../stored-names.ts";
import { type ParsedHistory, resultsOf, withoutRepeats } from "./history.ts";
import { raisedBests } from "./ranking.ts";

export type Deriving = Pick<Records<GameTypes>, "ranking" | "digest">;

/** Enough to know a game that was finished in two windows. Any older repeat causes a rebuild. */
const recentIdsKept = 20;

const latestDailiesKept = 3;

/** Other games' lines that are read again at every start, before the mark is moved past them. */
const mostRereadLength = 4096;

const nothingDerived: Derived = {
  mark: "",
  latest: 0,
  recentIds: [],
  dailies: [],
  timelyDailies: [],
  latestDailies: [],
};

interface Reading {
  readonly results: readonly Finished[];
  readonly isWhole: boolean;
  readonly mark: string;
  readonly length: number;
}

/** Reads the history after a mark. */
export type HistoryReader = (mark: string | undefined) => Reading;

/**
 * A reader for one moment: it parses each part once, however many games ask for it. It takes
 * `known` for the whole history, as long as that is still of the same length.
 */
export function historyReader(storage: Storage, known?: ParsedHistory): HistoryReader {
  const readings = new Map<string | undefined, Reading>();
  return (from) => {
    let reading = readings.get(from);
    if (!reading) {
      const { text, isWhole, mark } = storage.readAfter(historyName, from);
      const isKnown = isWhole && text.length === known?.length;
      const results = isKnown ? known.results : withoutRepeats(parseHistory(text).results);
      reading = { results, isWhole, mark, length: text.length };
      readings.set(from, reading);
    }
    return reading;
  };
}

/**
 * `--seed` can ask for any date's game. Only one played within a day of its date counts, which
 * allows for a game that runs past midnight, and for a change of time zone.
 */
function isTimely(daily: string, at: number): boolean {
  const played = localDate(at);
  return isDate(daily) && played >= addDays(daily, -1) && played <= addDays(daily, 1);
}

function dailiesAfter(before: Derived, results: readonly Finished[]) {
  const [all, timely] = [new Set(before.dailies), new Set(before.timelyDailies)];
  const firsts = [...before.latestDailies];
  for (const result of results) {
    const { daily, at } = result;
    if (daily === undefined) continue;
    if (!all.has(daily)) firsts.push(result);
    all.add(daily);
    if (isTimely(daily, at)) timely.add(daily);
  }
  const latestDailies = firsts.slice(-latestDailiesKept);
  return { dailies: [...all].sort(), timelyDailies: [...timely].sort(), latestDailies };
}

function extended(
  profile: Profile,
  results: readonly Finished[],
  mark: string,
  { ranking, digest }: Deriving,
): Profile {
  const before = profile.derived ?? nothingDerived;
  const derived: Derived = {
    mark,
    latest: results.at(-1)?.at ?? before.latest,
    recentIds: [...before.recentIds, ...results.slice(-recentIdsKept).map(({ id }) => id)].slice(
      -recentIdsKept,
    ),
    ...dailiesAfter(before, results),
    digestVersion: digest?.version,
    digest: results.length > 0 ? digest?.add(before.digest, results) : before.digest,
  };
  return { ...profile, bests: raisedBests(profile.bests, results, ranking), derived };
}

/** The profile if the history holds nothing new for it, which is known without loading its game. */
export function ifUpToDate(
  game: string,
  profile: Profile,
  read: HistoryReader,
): Profile | undefined {
  const { derived, bests } = profile;
  const { results, isWhole, mark, length } = read(derived?.mark);
  const hasForgotten = isWhole && (bests.length > 0 || (derived?.recentIds.length ?? 0) > 0);
  if (hasForgotten || results.some((result) => result.game === game)) return undefined;
  if (length <= mostRereadLength) return profile;
  return { ...profile, derived: { ...(derived ?? nothingDerived), mark } };
}

/** The profile with all that follows from the history as it is now: the same object if it had that. */
export function upToDate(
  game: string,
  profile: Profile,
  deriving: Deriving,
  read: HistoryReader,
): Profile {
  const { derived } = profile;
  const hasOldDigest =
    derived?.digestVersion !== deriving.digest?.version && (derived?.recentIds.length ?? 0) > 0;
  const current = !hasOldDigest && ifUpToDate(game, profile, read);
  if (current) return current;

  const tail = read(derived?.mark);
  const added = resultsOf(game, tail.results);
  const isLater = ({ at, id }: Finished) =>
    derived !== undefined && at > derived.latest && !derived.recentIds.includes(id);
  if (!hasOldDigest && !tail.isWhole && added.every(isLater)) {
    return extended(profile, added, tail.mark, deriving);
  }
  const whole = tail.isWhole ? tail : read(undefined);
  const emptied = { ...profile, bests: [], derived: undefined };
  return extended(emptied, resultsOf(game, whole.results), whole.mark, deriving);
}
