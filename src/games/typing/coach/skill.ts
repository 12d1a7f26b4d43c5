import * as v from "valibot";
import type { Attempt } from "../rules/attempt.ts";
import { lettersAfter, noLettersYet, type StarterLetters } from "./starter-letters.ts";
import { isPair, longestKey, merged, type Tally, tallyKeystrokes } from "./tally.ts";

/** What the coach knows of a typist. It is stored, so its shape must not change. */
export interface Skill {
  /** Left out once the typist is past a beginner's drills. It is unrelated to `--learn`. */
  readonly course?: StarterLetters | undefined;
  readonly tallies: readonly Tally[];
}

/** A keystroke counts half after this many more. */
const halfLife = 1500;
const mostKeys = 150;
const mostPairs = 450;
/** A key that is seldom met keeps this much weight, and so its speed is not lost to rounding. */
const faintest = 0.5;

const key = v.pipe(v.string(), v.nonEmpty(), v.maxLength(longestKey));
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e9));
const tallySchema = v.pipe(
  v.object({
    key,
    after: v.optional(key),
    seen: amount,
    missed: amount,
    timed: amount,
    logTime: amount,
  }),
  v.check(({ seen, missed, timed, logTime }) => missed <= seen && logTime <= timed * 10),
);
export const talliesSchema = v.pipe(v.array(tallySchema), v.maxLength(mostKeys + mostPairs));
const skillSchema = v.object({
  course: v.optional(
    v.object({ letters: v.pipe(v.array(key), v.maxLength(mostKeys)), strayed: amount }),
  ),
  tallies: talliesSchema,
});

/** A stored skill, or that of someone who has typed nothing. */
export function readSkill(stored: unknown): Skill {
  const parsed = v.safeParse(skillSchema, stored, { abortEarly: true });
  return parsed.success ? parsed.output : { course: noLettersYet, tallies: [] };
}

function scaled(tally: Tally, factor: number): Tally {
  const scale = (value: number) => Math.round(value * factor * 1000) / 1000;
  const timed = scale(tally.timed);
  return {
    ...tally,
    seen: scale(tally.seen),
    missed: scale(tally.missed),
    timed,
    logTime: timed > 0 ? Math.round((tally.logTime / tally.timed) * timed * 1000) / 1000 : 0,
  };
}

function mostSeen(tallies: readonly Tally[], most: number): Tally[] {
  return tallies.toSorted((one, other) => other.seen - one.seen).slice(0, most);
}

/** Tallies as they weigh after some more keystrokes. */
export function fadedBy(keystrokes: number, tallies: readonly Tally[]): Tally[] {
  const fading = 0.5 ** (keystrokes / halfLife);
  return tallies.map((tally) =>
    scaled(tally, Math.min(1, Math.max(fading, faintest / tally.seen))),
  );
}

export function learnSkill(skill: Skill, attempt: Attempt): Skill {
  const faded = fadedBy(attempt.keystrokes.length, skill.tallies);
  const round = tallyKeystrokes(attempt.keystrokes);
  const all = merged([...faded, ...round]);
  const keys = all.filter((tally) => !isPair(tally));
  const kept = [...mostSeen(keys, mostKeys), ...mostSeen(all.filter(isPair), mostPairs)];
  return {
    course: skill.course && lettersAfter(skill.course, round),
    tallies: kept.map((tally) => scaled(tally, 1)),
  };
}
