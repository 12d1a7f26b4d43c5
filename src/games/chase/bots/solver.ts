import type { Thinking } from "../../../engine/bot.ts";
import type { Direction } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";
import { outcomeOf, type Position, takeTurn } from "../rules/turn.ts";
import { PositionCodes } from "./position-codes.ts";

/** The shortest win, or where none was found, the longest way to stay alive. */
export interface Plan {
  /** `unknown` means that the search reached its limit first. */
  readonly verdict: "win" | "no win" | "unknown";
  readonly moves: readonly Direction[];
}

/** The order that settles ties. */
const preferred: readonly Direction[] = ["right", "left", "down", "up"];
const positionsInSlice = 2000;
const unheard = { push() {} };

/** A list outside the JavaScript heap, which growing arrays would swell by tens of megabytes. */
class Numbers {
  length = 0;
  #items = new Uint32Array(16_384);

  startWith(value: number): void {
    this.length = 0;
    this.push(value);
  }

  push(value: number): void {
    if (this.length === this.#items.length) {
      const roomier = new Uint32Array(this.length * 4);
      roomier.set(this.#items);
      this.#items = roomier;
    }
    this.#items[this.length++] = value;
  }

  at(index: number): number {
    return this.#items[index] ?? 0;
  }
}

/**
 * Breadth first through the rules' own turn, so the first win found is a shortest. It runs one
 * search at a time and reuses its memory, which the collector would be slow to take back.
 */
export class Solver {
  readonly #codes = new PositionCodes();
  /** Every position reached, nearest first. */
  readonly #queue = new Numbers();
  /** For each, the index of the position before it and the move between, as one number. */
  readonly #links = new Numbers();
  #next = 0;

  *solve(start: Position, mostPositions: number): Thinking<Plan> {
    this.#queue.startWith(this.#codes.startFrom(start));
    this.#links.startWith(0);
    this.#next = 0;
    for (;;) {
      const plan = this.#advance(mostPositions);
      if (plan) return plan;
      yield;
    }
  }

  /** Goes on for one slice, and gives the plan once there is one. */
  #advance(mostPositions: number): Plan | undefined {
    for (const end = this.#next + positionsInSlice; this.#next < end; this.#next++) {
      const reached = this.#queue.length;
      if (this.#next === reached) return { verdict: "no win", moves: this.#movesTo(reached - 1) };
      if (reached > mostPositions) return { verdict: "unknown", moves: this.#movesTo(reached - 1) };
      const winning = this.#expand(this.#next);
      if (winning) return { verdict: "win", moves: [...this.#movesTo(this.#next), winning] };
    }
    return undefined;
  }

  /** Queues the positions one move on, unless a move wins. */
  #expand(index: number): Direction | undefined {
    const before = this.#queue.at(index);
    const position = this.#codes.position(before);
    let link = index * preferred.length;
    for (const direction of preferred) {
      const after = takeTurn(position, direction, unheard);
      const outcome = outcomeOf(after);
      if (outcome === "won") return direction;
      const code = outcome === "lost" ? undefined : this.#codes.claimAfter(before, after);
      if (code !== undefined) {
        this.#queue.push(code);
        this.#links.push(link);
      }
      link += 1;
    }
    return undefined;
  }

  #movesTo(last: number): Direction[] {
    const moves: Direction[] = [];
    for (let index = last; index > 0; ) {
      const link = this.#links.at(index);
      moves.push(itemAt(preferred, link % preferred.length));
      index = Math.floor(link / preferred.length);
    }
    return moves.reverse();
  }
}
