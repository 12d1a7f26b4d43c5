import { isPair, type Tally } from "./tally.ts";
import { costOf, usualOf } from "./weakness.ts";

/** How well a key is known, against the typist's own usual, in time and slips together. */
export const heats = ["strong", "usual", "weak", "weakest"] as const;
export type Heat = (typeof heats)[number];

const costsBelow: Record<Heat, number> = {
  strong: -0.08,
  usual: 0.12,
  weak: 0.3,
  weakest: Infinity,
};

export interface KeyHeat {
  readonly heat: Heat;
  readonly tally: Tally;
}

/** By character, for those that have been typed. */
export function keyHeats(tallies: readonly Tally[]): Map<string, KeyHeat> {
  const usual = usualOf(tallies);
  const heatOf = (tally: Tally) =>
    heats.find((heat) => costOf(tally, usual) < costsBelow[heat]) ?? "usual";
  const keys = tallies.filter((tally) => !isPair(tally));
  return new Map(keys.map((tally) => [tally.key, { heat: heatOf(tally), tally }]));
}
