// What typing remembers: `{ skill, trends, runs, keyboard }` and its books. Each part is checked only when it is needed.

import * as v from "valibot";
import { learnBooks, mergeBooks } from "../books/bookmarks.ts";
import { bookOf } from "../books/open-book.ts";
import { learnSkill, readSkill, type Skill } from "../coach/skill.ts";
import { tallyKeystrokes } from "../coach/tally.ts";
import { readTrends, type Trend, trendsAfter } from "../coach/trends.ts";
import type { Attempt } from "../rules/attempt.ts";
import { attemptOf } from "../rules/attempt-of.ts";
import { runSchema } from "../rules/check-options.ts";
import type { Run } from "../rules/options.ts";
import type { State } from "../rules/state.ts";
import { itemsOf, partOf } from "../stored.ts";
import { hasBurst, whyUnranked } from "./honesty.ts";
import { runOf } from "./pace.ts";

const mostRuns = 20;

function runsIn(profile: unknown) {
  const schema = () => v.object({ mode: v.string(), wpm: v.number(), run: runSchema() });
  return itemsOf(partOf(profile, "runs"), schema);
}

export function skillIn(profile: unknown): Skill {
  return readSkill(partOf(profile, "skill"));
}

export function trendsIn(profile: unknown): Trend[] {
  return readTrends(partOf(profile, "trends"));
}

export function bestRunIn(profile: unknown, mode: string): Run | undefined {
  return runsIn(profile).find((best) => best.mode === mode)?.run;
}

/** The fastest run typed here is kept even if an imported result, which has no keys, is faster. */
function runsAfter(profile: unknown, state: State) {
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

export function learn(
  profile: unknown,
  { state, aside }: { state: State; aside?: unknown },
): unknown {
  const attempt = trustedAttempt(state);
  const skill = skillIn(profile);
  return {
    skill: attempt ? learnSkill(skill, attempt) : skill,
    ...learnBooks(profile, state, bookOf(state.options, aside)?.shelved),
    trends: trendsAfter(trendsIn(profile), tallyKeystrokes(attempt?.keystrokes ?? [])),
    runs: runsAfter(profile, state),
    keyboard: partOf(profile, "keyboard"),
  };
}

/** Of two runs in a mode the faster is kept, and ours are the last to be forgotten. */
function mergeRuns(ours: unknown, theirs: unknown) {
  const [kept, offered] = [runsIn(ours), runsIn(theirs)];
  const added = offered.filter(({ mode }) => !kept.some((each) => each.mode === mode));
  const faster = kept.map(
    (run) => offered.find(({ mode, wpm }) => mode === run.mode && wpm > run.wpm) ?? run,
  );
  return [...added, ...faster].slice(-mostRuns);
}

/** Counts of keystrokes would double if they were added again, so one home's are taken whole. */
export function mergeLearned(ours: unknown, theirs: unknown): unknown {
  const practised = skillIn(ours).tallies.length > 0 ? ours : theirs;
  return {
    skill: skillIn(practised),
    ...mergeBooks(ours, theirs),
    trends: trendsIn(trendsIn(ours).length > 0 ? ours : theirs),
    runs: mergeRuns(ours, theirs),
    keyboard: partOf(ours, "keyboard") ?? partOf(theirs, "keyboard"),
  };
}
