import { clamp } from "../../../engine/numbers.ts";
import { errorRate, isNameable, isPair, overall, type Tally } from "./tally.ts";

export interface Suspect {
  readonly tally: Tally;
  /** The time that it loses, slips included, as the logarithm of a ratio to the typist's usual. */
  readonly cost: number;
  /** Whether there have been keystrokes enough to tell it from bad luck. */
  readonly clear: boolean;
}

/** The usual deviation of the logarithm of the time between two keys. */
const timingNoise = 0.35;
/** A slip takes about this many keystrokes to notice and mend. */
const slipCost = 3;
/** Each estimate starts as if from this many usual keystrokes, so that a fluke counts little. */
const doubt = { time: 3, errors: 15 };
const leastEvidence = { suspected: 1, clear: 3 };
/** There are hundreds of pairs, so one of them looks weak by chance more easily than a key. */
const pairHandicap = 2;
const leastCost = 0.1;
const outlyingCost = 0.25;
const leastErrorRate = 0.01;

function slowness(tally: Tally, usual: Tally): number {
  return tally.timed > 0 ? tally.logTime / tally.timed - usual.logTime / usual.timed : 0;
}

/** How much worse than the typist's usual a key or pair is. Below zero, it is better. */
export function costOf(tally: Tally, usual: Tally): number {
  const slow = (slowness(tally, usual) * tally.timed) / (tally.timed + doubt.time);
  const extraSlips = tally.missed - errorRate(usual) * tally.seen;
  return slow + (slipCost * extraSlips) / (tally.seen + doubt.errors);
}

/** How the typist types when nothing is amiss. Drills are full of weak keys, so those are left out. */
export function usualOf(tallies: readonly Tally[]): Tally {
  const all = overall(tallies);
  const sound = overall(tallies.filter((tally) => costOf(tally, all) < outlyingCost));
  return sound.timed > 0 ? sound : all;
}

/** The log-likelihood ratio of "slower or more often missed" to "just as usual". */
function evidenceOf(tally: Tally, usual: Tally): number {
  const slow = (tally.timed * Math.max(0, slowness(tally, usual)) ** 2) / (2 * timingNoise ** 2);
  const expected = clamp(errorRate(usual), leastErrorRate, 1 - leastErrorRate);
  const rate = Math.min(errorRate(tally), 1 - leastErrorRate);
  if (rate <= expected) return slow;
  const misses = tally.missed * Math.log(rate / expected);
  const hits = (tally.seen - tally.missed) * Math.log((1 - rate) / (1 - expected));
  return slow + misses + hits;
}

/** The keys and pairs that seem slow or error-prone, worst first. */
export function suspects(tallies: readonly Tally[]): Suspect[] {
  const usual = usualOf(tallies);
  const rated = tallies
    .filter(isNameable)
    .map((tally) => ({
      tally,
      cost: costOf(tally, usual),
      evidence: evidenceOf(tally, usual) - (isPair(tally) ? pairHandicap : 0),
    }))
    .filter(({ evidence }) => evidence >= leastEvidence.suspected);

  // A weak key drags down every pair that ends in it, and a weak pair drags down its last key.
  // Whichever explains the keystrokes better takes the blame.
  const blamed = rated.filter((suspect) =>
    rated.every(
      (rival) =>
        rival.tally.key !== suspect.tally.key ||
        isPair(rival.tally) === isPair(suspect.tally) ||
        rival.evidence <= suspect.evidence,
    ),
  );
  return blamed
    .filter(({ cost }) => cost >= leastCost)
    .sort((one, other) => other.cost - one.cost)
    .map(({ tally, cost, evidence }) => ({ tally, cost, clear: evidence >= leastEvidence.clear }));
}

/** The keys and pairs that are clearly weak, worst first. */
export function weaknesses(tallies: readonly Tally[]): Tally[] {
  return suspects(tallies)
    .filter(({ clear }) => clear)
    .map(({ tally }) => tally);
}
