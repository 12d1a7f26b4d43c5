// What the searches for a difference between two machines have in common.
import { symbolFinder } from "../names.ts";
import { spelled } from "../strings.ts";
import type { Table } from "../table.ts";

/** A shortest string on which two machines differ, and what each does at its end. */
export interface Difference {
  readonly counterexample: string;
  readonly kind: "verdict" | "output" | "state";
  /** Such as `accepts`, `outputs ring` or `is in locked`: for the first machine, and for the second. */
  readonly behaviours: readonly [string, string];
}

/** A symbol of either machine, with its number in each that has it. */
export interface SharedSymbol {
  readonly name: string;
  readonly left: number | undefined;
  readonly right: number | undefined;
}

/** A state of each machine, and the step by which the search came to them. */
export interface Pair {
  readonly left: number;
  readonly right: number;
  readonly step?: { readonly from: Pair; readonly symbol: string };
}

export function sharedSymbols(one: Table, other: Table): SharedSymbol[] {
  const [inOne, inOther] = [symbolFinder(one.events), symbolFinder(other.events)];
  const names = new Set([...one.events, ...other.events]);
  return [...names].sort().map((name) => ({ name, left: inOne(name), right: inOther(name) }));
}

/** The string that leads to a pair. */
export function stringTo(pair: Pair, one: Table, other: Table): string {
  const symbols: string[] = [];
  for (let { step } = pair; step; step = step.from.step) symbols.push(step.symbol);
  return spelled(symbols.reverse(), [...one.events, ...other.events]);
}
