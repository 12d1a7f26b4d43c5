import { itemAt } from "../../engine/lists.ts";
import { grouped, quoted } from "../../text/phrases.ts";
import { arrowsFrom, epsilonEvent } from "../arrows.ts";
import { withDistinctNames } from "../formats/builder.ts";
import { deepestBrackets, refuseMachine } from "../limits.ts";
import { isOneCharacter } from "../names.ts";
import {
  noState,
  outputKind,
  reachedFrom,
  renumbered,
  successors,
  type Table,
  withStaysWritten,
} from "../table.ts";
import { sequence, star, symbol, type Term, union } from "./terms.ts";
import type { Work } from "./working.ts";

/** How many times the longest expression may be written along the way, in all. */
const mostRewritings = 100;

/** The machine between a new start and a new single final state, which is the last. */
function framed(table: Table): Table {
  const end = table.rows.length + 1;
  const inner = withStaysWritten(table).rows.map((original) => {
    const row = renumbered(original, (state) => state + 1);
    return row.final ? { ...row, final: false, epsilon: [...(row.epsilon ?? []), end] } : row;
  });
  // The new states come last here, so that it is they which give way to a name that is taken.
  const named = withDistinctNames([
    ...inner,
    { name: "end", final: true, targets: [] },
    { name: "start", final: false, targets: [], epsilon: [1] },
  ]);
  return { ...table, rows: [itemAt(named, end), ...named.slice(0, end)], missing: "reject" };
}

/** A machine whose arrows read expressions, from which the states are removed one by one. */
export class Elimination {
  readonly board: Table;
  /** The states that lie on no path from the start to the end. */
  readonly useless: readonly number[];
  readonly remaining: Set<number>;
  readonly #leaving: Map<number, Term>[];
  readonly #entering: Map<number, Term>[];
  readonly #longest: number;
  #written = 0;

  constructor(table: Table, longest: number) {
    const word = table.events.find((event) => !isOneCharacter(event));
    if (outputKind(table))
      refuseMachine(table.name, "it has outputs, which an expression cannot give.");
    if (word !== undefined) {
      refuseMachine(
        table.name,
        `an expression's symbols are single characters, and the event ${quoted(word)} is longer.`,
      );
    }
    this.board = framed(table);
    this.#longest = longest;
    const { rows, events } = this.board;
    this.#leaving = rows.map(() => new Map());
    this.#entering = rows.map(() => new Map());
    for (const [from, row] of rows.entries()) {
      for (const { to, events: read } of arrowsFrom(row)) {
        const symbols = read.map((event) =>
          symbol(event === epsilonEvent ? undefined : events[event]),
        );
        this.#add(from, to, union(...symbols));
      }
    }
    const reached = reachedFrom([0], rows.map(successors));
    const hopeful = reachedFrom(
      [rows.length - 1],
      this.#entering.map((arrows) => [...arrows.keys()]),
    );
    const inner = [...rows.keys()].slice(1, -1);
    this.useless = inner.filter((state) => !reached.has(state) || !hopeful.has(state));
    for (const state of this.useless) this.#detach(state);
    this.remaining = new Set(inner.filter((state) => reached.has(state) && hopeful.has(state)));
  }

  get expression(): string {
    return itemAt(this.#leaving, 0).get(this.board.rows.length - 1)?.text ?? noState;
  }

  arrows(): Labelled[] {
    return this.#leaving.flatMap((arrows, from) =>
      [...arrows].map(([to, term]) => ({ from, to, term })),
    );
  }

  /** The state whose removal copies the least text, which keeps the result short. */
  cheapest(): number {
    let [best, least] = [0, Infinity];
    for (const state of this.remaining) {
      const { loop, entering, leaving } = this.#around(state);
      const size = (arrows: [number, Term][]) =>
        arrows.reduce((sum, [, { text }]) => sum + text.length, 0);
      const cost =
        size(entering) * (leaving.length - 1) +
        size(leaving) * (entering.length - 1) +
        (loop?.text.length ?? 0) * (entering.length * leaving.length - 1);
      if (cost < least) [best, least] = [state, cost];
    }
    return best;
  }

  /** Gives the arrows that now go round the state. */
  *remove(state: number): Work<Labelled[]> {
    const { loop, entering, leaving } = this.#around(state);
    const repeated = loop ? [star(loop)] : [];
    this.#detach(state);
    this.remaining.delete(state);
    const changed: Labelled[] = [];
    for (const [from, before] of entering) {
      for (const [to, after] of leaving) {
        changed.push({ from, to, term: this.#add(from, to, sequence(before, ...repeated, after)) });
        yield;
      }
    }
    return changed;
  }

  #around(state: number) {
    const others = (arrows: Map<number, Term>[]) =>
      [...itemAt(arrows, state)].filter(([other]) => other !== state);
    const loop = itemAt(this.#leaving, state).get(state);
    return { loop, entering: others(this.#entering), leaving: others(this.#leaving) };
  }

  #detach(state: number): void {
    for (const to of itemAt(this.#leaving, state).keys()) itemAt(this.#entering, to).delete(state);
    for (const from of itemAt(this.#entering, state).keys())
      itemAt(this.#leaving, from).delete(state);
    itemAt(this.#leaving, state).clear();
    itemAt(this.#entering, state).clear();
  }

  #add(from: number, to: number, way: Term): Term {
    const old = itemAt(this.#leaving, from).get(to);
    const term = old ? union(old, way) : way;
    this.#written += term.text.length;
    if (
      term.text.length > this.#longest ||
      term.depth >= deepestBrackets ||
      this.#written > mostRewritings * this.#longest
    ) {
      const limit = `${grouped(this.#longest)} characters and ${deepestBrackets} brackets deep`;
      refuseMachine(this.board.name, `its expression grows past the limit of ${limit}.`);
    }
    itemAt(this.#leaving, from).set(to, term);
    itemAt(this.#entering, to).set(from, term);
    return term;
  }
}

export interface Labelled {
  readonly from: number;
  readonly to: number;
  readonly term: Term;
}
