import {
  isNameable,
  isPair,
  milliseconds,
  type Tally,
  tallyKeystrokes,
  textOf,
} from "../coach/tally.ts";
import type { Attempt } from "../rules/attempt.ts";
import { type Slip, slipKinds, slipsIn } from "./slips.ts";

export interface Slow {
  readonly text: string;
  readonly milliseconds: number;
}

/** What a round shows about the typist. */
export interface Findings {
  readonly slips: readonly { readonly kind: Slip; readonly amount: number }[];
  /** Each word that had a wrong key, once, in the order of the text. */
  readonly missedWords: readonly string[];
  readonly slowKeys: readonly Slow[];
  readonly slowPairs: readonly Slow[];
  /** For each slow key and pair, a word of the text that has it. */
  readonly slowWords: readonly string[];
}

const mostSlowest = 5;

function slowest(tallies: readonly Tally[]): Slow[] {
  const timed = tallies.filter((tally) => isNameable(tally) && tally.timed > 0);
  // One keystroke may be a hesitation, so it counts only in a round too short to have more.
  const repeated = timed.filter((tally) => tally.timed > 1);
  return (repeated.length >= mostSlowest ? repeated : timed)
    .sort((one, other) => milliseconds(other) - milliseconds(one))
    .slice(0, mostSlowest)
    .map((tally) => ({ text: textOf(tally), milliseconds: Math.round(milliseconds(tally)) }));
}

export function findingsOf({ words, keystrokes }: Attempt): Findings {
  const tallies = tallyKeystrokes(keystrokes);
  const slips = words.flatMap(slipsIn);
  const missed = words.filter((word) => word.missed || word.typed !== word.expected);
  const slowKeys = slowest(tallies.filter((tally) => !isPair(tally)));
  const slowPairs = slowest(tallies.filter(isPair));
  const slowWords = [...slowKeys, ...slowPairs].flatMap(
    ({ text }) => words.find(({ whole }) => whole.includes(text))?.whole ?? [],
  );
  return {
    slips: slipKinds.map((kind) => ({
      kind,
      amount: slips.filter((slip) => slip === kind).length,
    })),
    missedWords: [...new Set(missed.map((word) => word.whole))],
    slowKeys,
    slowPairs,
    slowWords: [...new Set(slowWords)],
  };
}
