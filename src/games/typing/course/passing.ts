import type { Attempt } from "../rules/attempt.ts";
import type { Pace, Stars } from "../rules/teaching-options.ts";

/** The percentage of keystrokes that must be right. */
export const leastAccuracy = 90;
const gentleTargets = { first: 12, last: 20 };
/** A longer hunt counts as this long, so that one distraction does not blame a key. */
const longestHunt = 4000;
/** A slip costs about this many keystrokes' time. */
const slipCost = 2;

/** The speed that passes a lesson unless another is set. It rises through the course. */
export function gentleTarget(number: number, of: number): number {
  const { first, last } = gentleTargets;
  return Math.round(first + ((last - first) * (number - 1)) / Math.max(1, of - 1));
}

/** Under a second, the text was pasted. */
export function passes(figures: Pace & { readonly seconds: number }, target: number): boolean {
  return figures.wpm >= target && figures.accuracy >= leastAccuracy && figures.seconds >= 1;
}

/** What earns a passed lesson its second star and its third. */
export function starGoals(target: number): Pace {
  return { wpm: Math.round(target * 1.5), accuracy: 97 };
}

/** `pass` is a try that passed, or the best figures of all that did. */
export function starsFor(pass: Pace | undefined, target: number): Stars {
  const { wpm, accuracy } = starGoals(target);
  if (!pass) return { passed: false, accurate: false, fast: false };
  return { passed: true, accurate: pass.accuracy >= accuracy, fast: pass.wpm >= wpm };
}

/** How far a try is from the goal, such as `3 wpm to go`. Undefined if it is there. */
export function shortfall({ wpm, accuracy }: Pace, target: number): string | undefined {
  const gaps = [
    wpm < target && `${Math.ceil(target - wpm)} wpm`,
    accuracy < leastAccuracy && `${Math.ceil(leastAccuracy - accuracy)}%`,
  ].filter(Boolean);
  return gaps.length > 0 ? `${gaps.join(" and ")} to go` : undefined;
}

/** The key on which most time was lost to hunting and slips, beyond the typist's usual. */
export function holdingKey({ keystrokes }: Attempt): string | undefined {
  const times = keystrokes.flatMap(({ interval }) => interval ?? []).sort((a, b) => a - b);
  const usual = times[times.length >> 1] ?? 0;
  const lost = new Map<string, number>();
  for (const [index, { expected, interval = usual, right }] of keystrokes.entries()) {
    // What follows a slip is wrong through no fault of those keys.
    if (!expected?.trim() || keystrokes[index - 1]?.right === false) continue;
    const loss = Math.min(interval, longestHunt) - usual + (right ? 0 : slipCost * usual + 1);
    lost.set(expected, (lost.get(expected) ?? 0) + loss);
  }
  return [...lost].sort(([, one], [, other]) => other - one)[0]?.[0];
}
