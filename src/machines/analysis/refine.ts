import { itemAt } from "../../engine/lists.ts";

/** States in blocks that can be split. Each block is one stretch of `#order`. */
class Partition {
  readonly blockOf: Int32Array;
  readonly #order: Int32Array;
  readonly #place: Int32Array;
  readonly #blocks: { start: number; end: number; marked: number }[] = [];
  #touched: number[] = [];

  constructor(groups: readonly (readonly number[])[]) {
    this.#order = Int32Array.from(groups.flat());
    this.#place = new Int32Array(this.#order.length);
    this.blockOf = new Int32Array(this.#order.length);
    for (const [place, state] of this.#order.entries()) this.#place[state] = place;
    let start = 0;
    for (const { length } of groups) {
      this.#addBlock(start, start + length);
      start += length;
    }
  }

  get size(): number {
    return this.#blocks.length;
  }

  members(block: number): Int32Array {
    const { start, end } = itemAt(this.#blocks, block);
    return this.#order.slice(start, end);
  }

  /** Moves a state that is not yet marked to the front of its block. */
  mark(state: number): void {
    const number = itemAt(this.blockOf, state);
    const block = itemAt(this.#blocks, number);
    if (block.marked === 0) this.#touched.push(number);
    const [from, to] = [itemAt(this.#place, state), block.start + block.marked];
    const displaced = itemAt(this.#order, to);
    this.#order[from] = displaced;
    this.#place[displaced] = from;
    this.#order[to] = state;
    this.#place[state] = to;
    block.marked += 1;
  }

  /** Parts the marked states from the others. The smaller part becomes the new block. */
  split(): void {
    for (const number of this.#touched) {
      const block = itemAt(this.#blocks, number);
      const middle = block.start + block.marked;
      block.marked = 0;
      if (middle === block.end) continue;
      if (middle - block.start <= block.end - middle) {
        this.#addBlock(block.start, middle);
        block.start = middle;
      } else {
        this.#addBlock(middle, block.end);
        block.end = middle;
      }
    }
    this.#touched = [];
  }

  #addBlock(start: number, end: number): void {
    for (let place = start; place < end; place++) {
      this.blockOf[itemAt(this.#order, place)] = this.size;
    }
    this.#blocks.push({ start, end, marked: 0 });
  }
}

/**
 * Hopcroft's algorithm: splits groups of states until the members of each lead, on every event,
 * into one group. `cells` holds the next states, row after row. Gives each state's group.
 */
export function refine(
  groups: readonly (readonly number[])[],
  cells: readonly number[],
  events: number,
): Int32Array {
  // For each state and event, a chain through the cells that lead there.
  const firstSource = new Int32Array(cells.length).fill(-1);
  const nextSource = new Int32Array(cells.length);
  for (const [cell, to] of cells.entries()) {
    const chain = to * events + (cell % events);
    nextSource[cell] = itemAt(firstSource, chain);
    firstSource[chain] = cell;
  }
  const partition = new Partition(groups);
  for (let block = 0; block < partition.size; block++) {
    const members = partition.members(block);
    for (let event = 0; event < events; event++) {
      for (const state of members) {
        let cell = itemAt(firstSource, state * events + event);
        for (; cell >= 0; cell = itemAt(nextSource, cell)) {
          partition.mark(Math.floor(cell / events));
        }
      }
      partition.split();
    }
  }
  return partition.blockOf;
}
