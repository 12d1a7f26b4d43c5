import { nameFinder } from "../names.ts";
import { stateName, type Table, withoutUnreachable } from "../table.ts";
import type { Work } from "../work.ts";
import { type Difference, type Pair, sharedSymbols, stringTo } from "./pairs.ts";
import type { Subsets } from "./subsets.ts";

function namesOf({ rows }: Table): string[] {
  return rows.map(({ name }) => name);
}

function haveSameNames(one: Table, other: Table): boolean {
  const found = new Set(namesOf(one).map(nameFinder(namesOf(other))));
  const { length } = one.rows;
  return length === other.rows.length && found.size === length && !found.has(undefined);
}

/** A machine that stays where it has no transition also stays on an event that it never names. */
function next(subsets: Subsets, state: number, event: number | undefined): number {
  const stays = event === undefined && subsets.simulation.table.missing === "stay";
  return stays ? state : subsets.next(state, event);
}

/**
 * Compares two machines by the states that their events lead to: by name if both use the same
 * names, and otherwise by whether each state of one always meets the same state of the other.
 */
export function* compareStates(left: Subsets, right: Subsets): Work<Difference | undefined> {
  const [one, other] = [left.simulation.table, right.simulation.table];
  const byName =
    haveSameNames(one, other) || haveSameNames(withoutUnreachable(one), withoutUnreachable(other));
  const inOther = nameFinder(namesOf(other));
  const symbols = sharedSymbols(one, other);
  // For each state, the pair in which it was first met.
  const [leftMet, rightMet] = [new Map<number, Pair>(), new Map<number, Pair>()];

  function agrees(pair: Pair): boolean {
    const [here, there] = [left.live(pair.left), right.live(pair.right)];
    if (!byName) {
      const bothLive = here.length > 0 === there.length > 0;
      return bothLive && leftMet.get(pair.left) === rightMet.get(pair.right);
    }
    const wanted = new Set<number | undefined>(there);
    const isWanted = (state: number) => wanted.has(inOther(stateName(one, state)));
    return here.length === there.length && here.every(isWanted);
  }

  function phrase(subsets: Subsets, state: number, met: Pair | undefined): string {
    if (subsets.live(state).length === 0) return "has no transition";
    const where = `is in ${subsets.label(state)}`;
    if (byName) return where;
    if (!met) return `${where} for the first time`;
    return `${where} (as ${met.step ? `after ${stringTo(met, one, other)}` : "at the start"})`;
  }

  const queue: Pair[] = [{ left: 0, right: 0 }];
  for (const pair of queue) {
    if (!agrees(pair)) {
      const behaviours = [
        phrase(left, pair.left, leftMet.get(pair.left)),
        phrase(right, pair.right, rightMet.get(pair.right)),
      ] as const;
      return { counterexample: stringTo(pair, one, other), kind: "state", behaviours };
    }
    if (leftMet.has(pair.left)) continue;
    leftMet.set(pair.left, pair);
    rightMet.set(pair.right, pair);
    for (const symbol of symbols) {
      queue.push({
        left: next(left, pair.left, symbol.left),
        right: next(right, pair.right, symbol.right),
        step: { from: pair, symbol: symbol.name },
      });
    }
    yield;
  }
  return undefined;
}
