import type { FlagValues } from "../../../contract/flags.ts";
import { seededRandom } from "../../../engine/random.ts";
import type { Values } from "../manifest.ts";
import { whyUnranked } from "../records/honesty.ts";
import { parsePace, runOf } from "../records/pace.ts";
import { type Learned, skillIn } from "../records/profile.ts";
import type { Options } from "../rules/options.ts";
import type { State } from "../rules/state.ts";

const repeats = 3;
const mostWords = 20;

/** The same text again. A round that was waiting for a best run to race now races the one just finished. */
export function againOptions(options: Options, state: State, flags: Values): Options {
  const isFirstRun = state.result && !options.pace && parsePace(flags.pace) === "best";
  const pace = isFirstRun && !whyUnranked(state) ? runOf(state) : undefined;
  return pace ? { ...options, pace, note: undefined } : options;
}

/** A round of just the words that were missed or slow, each a few times, under the same conditions. */
export function practiceOptions(
  options: Options,
  missed: readonly string[],
  slow: readonly string[],
): Options {
  const words = [...new Set([...missed, ...slow])].slice(0, mostWords);
  const random = seededRandom(words.join(" "), "practice");
  const text = Array.from({ length: repeats }, () => random.shuffle(words).join(" ")).join(" ");
  const { lazy, stopOnError, suddenDeath, keyboard, language } = options;
  const source = slow.length > 0 ? "The words that held you back" : "The words that you missed";
  const labels = { mode: "missed words", source, practice: true };
  return { text, lazy, stopOnError, suddenDeath, keyboard, language, ...labels };
}

/**
 * The flags for a drill of some weak keys. The coach's own drill has only a word list's letters,
 * and for a beginner only a few of those, so anything else is asked for by name.
 */
export function drillFlags(weak: readonly string[], profile: Learned | undefined): FlagValues {
  const coachWould = /^[a-z]+$/.test(weak.join("")) && !skillIn(profile).course;
  return { mode: "drill 25", keys: coachWould ? undefined : weak.join("") };
}
