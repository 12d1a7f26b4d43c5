import { seededRandom } from "../../../engine/random.ts";
import type { Options } from "../rules/options.ts";

const repeats = 3;
const mostWords = 20;

/** A round of just the words that were missed, each a few times, under the same conditions. */
export function practiceOptions(options: Options, missed: readonly string[]): Options {
  const words = missed.slice(0, mostWords);
  const random = seededRandom(words.join(" "), "practice");
  const text = Array.from({ length: repeats }, () => random.shuffle(words).join(" ")).join(" ");
  const { lazy, stopOnError, suddenDeath } = options;
  const labels = { mode: "missed words", source: "The words that you missed", practice: true };
  return { text, lazy, stopOnError, suddenDeath, ...labels };
}
