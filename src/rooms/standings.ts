import type { Placing } from "../contract/room.ts";
import type { Standing } from "./messages.ts";

export interface Entrant extends Placing {
  readonly name: string;
  /** What a computer is called on the podium. */
  readonly called?: string | undefined;
  /** The game's own result, if the match was finished. */
  readonly result: unknown;
}

export type RankedEntrant = Standing & Pick<Entrant, "result" | "called">;

function isBetter(one: readonly number[], other: readonly number[]): boolean {
  const first = one.findIndex((value, index) => value !== other[index]);
  return first >= 0 && (one[first] ?? 0) > (other[first] ?? 0);
}

/** Best first. A place earns a point, and one more for each place below it. */
export function rank(entrants: readonly Entrant[]): RankedEntrant[] {
  const merits = entrants.flatMap(({ merit }) => (merit ? [merit] : []));
  const lastPlace = merits.length > 0 ? merits.length + 1 : null;
  return entrants
    .map(({ name, merit, points, ...rest }) => {
      if (!merit) return { name, place: lastPlace, points: 0, ...rest, isPlaced: false };
      const place = 1 + merits.filter((other) => isBetter(other, merit)).length;
      const earned = points ?? entrants.length + 1 - place;
      return { name, place, points: earned, ...rest, isPlaced: true };
    })
    .sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
}

/** Those below move up, and keep the points that they were given. */
export function without(standings: readonly RankedEntrant[], name: string): RankedEntrant[] {
  const others = standings.filter((standing) => standing.name !== name);
  const placed = others.filter(({ isPlaced }) => isPlaced);
  return others.map((standing) => {
    const above = placed.filter(({ place }) => (place ?? 0) < (standing.place ?? 0));
    return { ...standing, place: placed.length > 0 ? above.length + 1 : null };
  });
}

/** A standing as people are shown it. */
export function shownStanding({ result: _, called, ...standing }: RankedEntrant): Standing {
  return called === undefined ? standing : { ...standing, name: called, computer: standing.name };
}
