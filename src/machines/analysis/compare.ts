import { itemAt } from "../../engine/lists.ts";
import { hasFinalState, isBare, outputKind, type Table } from "../table.ts";
import { finish, type Work } from "../work.ts";
import { compareStates } from "./compare-states.ts";
import { type Difference, type Pair, type SharedSymbol, sharedSymbols, stringTo } from "./pairs.ts";
import { RememberedSubsets, Subsets } from "./subsets.ts";

export type { Difference };

/** What counts in a comparison. A machine that only gives outputs accepts nothing, by no fault. */
function aspects(one: Table, other: Table) {
  const kinds = [outputKind(one), outputKind(other)];
  const bothAccept = hasFinalState(one) && hasFinalState(other);
  const outputs = bothAccept ? kinds.every(Boolean) : kinds.some(Boolean);
  return {
    outputs,
    firstOutput: kinds.every((kind) => kind === "moore"),
    acceptance: bothAccept || !kinds.every(Boolean),
  };
}

/** States of both machines that have been taken to be alike. */
class Likeness {
  readonly #parents = new Map<number, number>();

  /** Joins a pair, and says whether that is news. */
  join({ left, right }: Pair): boolean {
    const one = this.#root(2 * left);
    const other = this.#root(2 * right + 1);
    if (one !== other) this.#parents.set(one, other);
    return one !== other;
  }

  #root(member: number): number {
    let node = member;
    for (let parent = this.#parents.get(node); parent !== undefined; ) {
      const above = this.#parents.get(parent) ?? parent;
      this.#parents.set(node, above);
      node = above;
      parent = this.#parents.get(node);
    }
    return node;
  }
}

function outputPhrase(output: string): string {
  return output === "" ? "outputs nothing" : `outputs ${output}`;
}

/** Hopcroft and Karp's test, breadth first for a shortest answer. */
function* search(left: Subsets, right: Subsets): Work<Difference | undefined> {
  const [one, other] = [left.simulation.table, right.simulation.table];
  if (isBare(one) && isBare(other)) return yield* compareStates(left, right);
  const symbols = sharedSymbols(one, other);
  const counted = aspects(one, other);

  function inOutput(pair: Pair, given: string, wanted: string): Difference | undefined {
    if (!counted.outputs || given === wanted) return undefined;
    const behaviours = [outputPhrase(given), outputPhrase(wanted)] as const;
    return { counterexample: stringTo(pair, one, other), kind: "output", behaviours };
  }

  function inStep(from: Pair, symbol: SharedSymbol, to: Pair): Difference | undefined {
    if (!counted.outputs) return undefined;
    const given = left.output(from.left, symbol.left, to.left);
    return inOutput(to, given, right.output(from.right, symbol.right, to.right));
  }

  function inVerdict(pair: Pair): Difference | undefined {
    const accepts = left.accepts(pair.left);
    if (!counted.acceptance || accepts === right.accepts(pair.right)) return undefined;
    return {
      counterexample: stringTo(pair, one, other),
      kind: "verdict",
      behaviours: accepts ? ["accepts", "rejects"] : ["rejects", "accepts"],
    };
  }

  const start: Pair = { left: 0, right: 0 };
  const firstOutput = ({ rows }: Table) => (counted.firstOutput && itemAt(rows, 0).output) || "";
  const atOnce = inOutput(start, firstOutput(one), firstOutput(other)) ?? inVerdict(start);
  if (atOnce) return atOnce;
  const alike = new Likeness();
  alike.join(start);
  const queue = [start];
  for (const from of queue) {
    for (const symbol of symbols) {
      const pair: Pair = {
        left: left.next(from.left, symbol.left),
        right: right.next(from.right, symbol.right),
        step: { from, symbol: symbol.name },
      };
      const difference = inStep(from, symbol, pair) ?? inVerdict(pair);
      if (difference) return difference;
      if (alike.join(pair)) queue.push(pair);
    }
    yield;
  }
  return undefined;
}

/** `differenceOf` in slices. `mostSets` limits each machine's deterministic form. */
export function comparing(
  one: Table,
  other: Table,
  mostSets?: number,
): Work<Difference | undefined> {
  return search(new Subsets(one, mostSets), new Subsets(other, mostSets));
}

/** Undefined if they behave alike. */
export function differenceOf(one: Table, other: Table): Difference | undefined {
  return finish(comparing(one, other));
}

/** Past this much work a key starts afresh, so that no answer uses up the next one's limits. */
const mostWorkKept = 20_000;

/** Compares many machines with one key, whose deterministic form is worked out only once. */
export function comparerWith(key: Table): (one: Table) => Difference | undefined {
  let kept: Subsets | undefined;
  return (one) => {
    if (!kept || kept.simulation.work > mostWorkKept) kept = new RememberedSubsets(key);
    return finish(search(new Subsets(one), kept));
  };
}
