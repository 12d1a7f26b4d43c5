import { type Digest, isRanked } from "../../contract/records.ts";
import { allRungs, topRung } from "./rules/ladder.ts";

export const mostStars = 3;

/** Three for par, two for up to half as many moves again, and one for any other win. */
export function starsFor(moves: number, par: number): number {
  if (moves <= par) return mostStars;
  return moves <= par * 1.5 ? 2 : 1;
}

/** Stars as text: `* * ·`. */
export function starMarks(stars: number): string {
  return `${"* ".repeat(stars)}${"· ".repeat(mostStars - stars)}`.trimEnd();
}

/** The stars won on each rung, from the first. */
export function starsOf(digest: unknown): number[] {
  const stored: unknown[] = Array.isArray(digest) ? digest : [];
  return allRungs().map((_, index) => [1, 2, 3].find((stars) => stars === stored[index]) ?? 0);
}

/** The first rung not yet won, or else the first not won in par. Undefined when none is left. */
export function nextRung(stars: readonly number[]): number | undefined {
  const index = stars.includes(0) ? stars.indexOf(0) : stars.findIndex((won) => won < mostStars);
  return index < 0 ? undefined : index + 1;
}

export const ladderDigest: Digest = {
  version: 1,
  add(before, results) {
    const stars = starsOf(before);
    for (const result of results) {
      const { rung = 0, moves = Infinity, par = 0 } = result.figures;
      if (result.outcome !== "won" || !Number.isInteger(rung) || rung < 1 || rung > topRung)
        continue;
      // A win with help still opens the next rung.
      const won = isRanked(result) ? starsFor(moves, par) : 1;
      stars[rung - 1] = Math.max(won, stars[rung - 1] ?? 0);
    }
    return stars;
  },
};
