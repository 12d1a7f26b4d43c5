import { arcadeKeys, type Direction, type Point, parseDirection } from "../../../engine/grid.ts";
import type { Transition } from "../../../engine/machine.ts";
import { type Rules, refuse } from "../../../engine/rules.ts";
import { type ChaseOptions, layoutOf, parOf } from "./starting-places.ts";
import { outcomeOf, type Pieces, type Position, startingPosition, takeTurn } from "./turn.ts";

export interface Score {
  /** The moves that stand: an undone one does not count. */
  readonly moves: number;
  readonly par: number | null;
}

/** The player's move, and the cell on which it ended. */
interface Moved extends Point {
  readonly type: "moved";
  readonly direction: Direction;
}

export interface Chase {
  options: ChaseOptions;
  state: Position & Score;
  move: Direction;
  view: Pieces & Score;
  event: Moved | Transition;
  result: { readonly outcome: "won" | "lost" } & Score;
}

export const rules: Rules<Chase> = {
  start: (options) => ({ ...startingPosition(layoutOf(options)), moves: 0, par: parOf(options) }),
  play(state, direction) {
    const transitions: Transition[] = [];
    const position = takeTurn(state, direction, transitions);
    const { x, y } = position.player;
    return {
      state: { ...position, moves: state.moves + 1, par: state.par },
      events: [{ type: "moved", direction, x, y }, ...transitions],
    };
  },
  view: ({ r: _, ...seen }) => seen,
  toMove: () => 0,
  result(state) {
    const outcome = outcomeOf(state);
    return outcome && { outcome, moves: state.moves, par: state.par };
  },
  parseMove: (text) =>
    parseDirection(text, arcadeKeys) ??
    refuse("Move with up, down, left or right, or with i, k, j or l."),
  formatMove: (direction) => direction,
  undoable: true,
};
