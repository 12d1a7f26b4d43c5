// What typing remembers: `{ skill, bookmarks, runs }`. Each part is checked only when it is needed.

import * as v from "valibot";
import type { Attempt } from "../attempt.ts";
import { learnSkill, readSkill, type Skill } from "../coach/skill.ts";
import { placeSchema, runSchema } from "../rules/check-options.ts";
import type { Place, Run } from "../rules/options.ts";
import { caretAfter, type State } from "../rules/state.ts";
import { attemptOf } from "./attempt-of.ts";
import { hasBurst, whyUnranked } from "./honesty.ts";
import { runOf } from "./pace.ts";

const mostBookmarks = 200;
const mostRuns = 20;

function partOf(profile: unknown, name: string): unknown {
  return typeof profile === "object" && profile !== null ? Reflect.get(profile, name) : undefined;
}

/** The sound items of a stored list, so that one damaged item costs only itself. */
function itemsOf<Item>(list: unknown, schema: () => v.GenericSchema<unknown, Item>): Item[] {
  if (!Array.isArray(list)) return [];
  const itemSchema = schema();
  return list.flatMap((item: unknown) => {
    const parsed = v.safeParse(itemSchema, item, { abortEarly: true });
    return parsed.success ? [parsed.output] : [];
  });
}

function bookmarksIn(profile: unknown) {
  const schema = () => v.object({ id: v.number(), place: placeSchema(), rounds: v.number() });
  return itemsOf(partOf(profile, "bookmarks"), schema);
}

function runsIn(profile: unknown) {
  const schema = () => v.object({ mode: v.string(), wpm: v.number(), run: runSchema() });
  return itemsOf(partOf(profile, "runs"), schema);
}

export function skillIn(profile: unknown): Skill {
  return readSkill(partOf(profile, "skill"));
}

/** `rounds` tells a round that got nowhere from one that was never played. */
export function bookmarkIn(
  profile: unknown,
  id: number,
): { place: Place; rounds: number } | undefined {
  return bookmarksIn(profile).find((bookmark) => bookmark.id === id);
}

export function bestRunIn(profile: unknown, mode: string): Run | undefined {
  return runsIn(profile).find((best) => best.mode === mode)?.run;
}

function bookmarksAfter(profile: unknown, { options, phase, input, line }: State) {
  const bookmarks = bookmarksIn(profile);
  if (!options.excerpt) return bookmarks;
  const { id, start, end } = options.excerpt;
  const rounds = (bookmarkIn(profile, id)?.rounds ?? 0) + 1;
  const typedThrough = phase === "finished" && line?.trim() !== "";
  const place = typedThrough ? end : { ...start, words: caretAfter(input).word };
  const others = bookmarks.filter((bookmark) => bookmark.id !== id);
  return [...others, { id, place, rounds }].slice(-mostBookmarks);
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

export function learn(profile: unknown, { state }: { state: State }): unknown {
  const attempt = trustedAttempt(state);
  const skill = skillIn(profile);
  return {
    skill: attempt ? learnSkill(skill, attempt) : skill,
    bookmarks: bookmarksAfter(profile, state),
    runs: runsAfter(profile, state),
  };
}
