// What typing keeps of a typist that their results cannot give back.

import * as v from "valibot";
import type { Learning } from "../../../contract/records.ts";
import {
  type Books,
  learnBooks,
  mergeBooks,
  readBookmarks,
  readShelf,
} from "../books/bookmarks.ts";
import { bookOf } from "../books/open-book.ts";
import { readSkill } from "../coach/skill.ts";
import { tallyKeystrokes } from "../coach/tally.ts";
import { mergeTrends, readTrends, type Trend, trendsAfter } from "../coach/trends.ts";
import { type KeyboardChoices, readKeyboardChoices } from "../keyboard/visibility.ts";
import type { Attempt } from "../rules/attempt.ts";
import { attemptOf } from "../rules/attempt-of.ts";
import { runSchema } from "../rules/check-options.ts";
import type { Run } from "../rules/options.ts";
import type { Typing } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { itemsOf, readLazily } from "../stored.ts";
import { hasBurst, whyUnranked } from "./honesty.ts";
import {
  countsAfter,
  type KeyCounts,
  mergeCounts,
  readOrigin,
  readOtherHomes,
} from "./key-counts.ts";
import { runOf } from "./pace.ts";

export { skillIn } from "./key-counts.ts";

interface BestRun {
  readonly mode: string;
  readonly wpm: number;
  readonly run: Run;
}

export interface Learned extends Books, KeyCounts {
  readonly trends?: readonly Trend[];
  /** The latest last. */
  readonly runs?: readonly BestRun[];
  readonly keyboard?: KeyboardChoices | undefined;
}

// The member is added here, so that the rules import nothing of the coach's or the books'.
declare module "../rules/rules.ts" {
  interface Typing {
    learned: Learned;
  }
}

const mostRuns = 100;

function readRuns(stored: unknown): BestRun[] {
  return itemsOf(stored, () => v.object({ mode: v.string(), wpm: v.number(), run: runSchema() }));
}

export function readLearned(stored: unknown): Learned {
  return readLazily<Learned>(stored, {
    skill: readSkill,
    origin: readOrigin,
    otherHomes: readOtherHomes,
    bookmarks: readBookmarks,
    shelf: readShelf,
    trends: readTrends,
    runs: readRuns,
    keyboard: readKeyboardChoices,
  });
}

function runsIn(profile: Learned | undefined): readonly BestRun[] {
  return profile?.runs ?? [];
}

export function trendsIn(profile: Learned | undefined): readonly Trend[] {
  return profile?.trends ?? [];
}

export function bestRunIn(profile: Learned | undefined, mode: string): Run | undefined {
  return runsIn(profile).find((best) => best.mode === mode)?.run;
}

/** The fastest run typed here is kept even if an imported result, which has no keys, is faster. */
function runsAfter(profile: Learned, state: State) {
  const runs = runsIn(profile);
  const { mode } = state.options;
  const wpm = state.result?.wpm ?? 0;
  const before = runs.find((best) => best.mode === mode);
  const others = runs.filter((best) => best !== before);
  const run = wpm > (before?.wpm ?? 0) && !whyUnranked(state) ? runOf(state) : undefined;
  const best = run && mode !== undefined ? { mode, wpm, run } : before;
  return best ? [...others, best].slice(-mostRuns) : runs;
}

/** Keys that came in a burst may show slips, but no speed. */
function trustedAttempt(state: State): Attempt | undefined {
  const attempt = attemptOf(state);
  if (!attempt || !hasBurst(state)) return attempt;
  const keystrokes = attempt.keystrokes.map((stroke) => ({ ...stroke, interval: undefined }));
  return { ...attempt, keystrokes };
}

export function learn(profile: Learned, played: Learning<Typing>): Learned {
  const { state, at, aside } = played;
  const attempt = trustedAttempt(state);
  return {
    ...profile,
    ...(attempt && countsAfter(profile, attempt, played)),
    ...learnBooks(profile, state, at, bookOf(state.options, aside)),
    trends: trendsAfter(trendsIn(profile), tallyKeystrokes(attempt?.keystrokes ?? [])),
    runs: runsAfter(profile, state),
  };
}

/** Of two runs in a mode the faster is kept, and ours are the last to be forgotten. */
function mergeRuns(ours: Learned, theirs: Learned): BestRun[] {
  const [kept, offered] = [runsIn(ours), runsIn(theirs)];
  const added = offered.filter(({ mode }) => !kept.some((each) => each.mode === mode));
  const faster = kept.map(
    (run) => offered.find(({ mode, wpm }) => mode === run.mode && wpm > run.wpm) ?? run,
  );
  return [...added, ...faster];
}

export function mergeLearned(ours: Learned, theirs: Learned, hasNews: boolean): Learned {
  return {
    ...mergeCounts(ours, theirs, hasNews),
    ...mergeBooks(ours, theirs),
    trends: mergeTrends(trendsIn(ours), trendsIn(theirs)),
    runs: mergeRuns(ours, theirs),
    keyboard: ours.keyboard ?? theirs.keyboard,
  };
}
