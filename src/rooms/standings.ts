import type { Placing } from "../contract/room.ts";
import type { Standing } from "./messages.ts";

export interface Entrant extends Placing {
  readonly name: string;
  /** The game's own result, if the match was finished. */
  readonly result: unknown;
}

export type RankedEntrant = Standing & Pick<Entrant, "result">;

function isBetter(one: readonly number[], other: readonly number[]): boolean {
  const first = one.findIndex((value, index) => value !== other[index]);
  return first >= 0 && (one[first] ?? 0) > (other[first] ?? 0);
}

/** Best first. A place earns a point, and one more for each player below it. */
export function rank(entrants: readonly Entrant[]): RankedEntrant[] {
  const merits = entrants.flatMap(({ merit }) => (merit ? [merit] : []));
  const lastPlace = merits.length > 0 ? merits.length + 1 : null;
  return entrants
    .map(({ name, merit, note, result }) => {
      if (!merit) return { name, place: lastPlace, points: 0, note, result };
      const place = 1 + merits.filter((other) => isBetter(other, merit)).length;
      return { name, place, points: entrants.length + 1 - place, note, result };
    })
    .sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
}
