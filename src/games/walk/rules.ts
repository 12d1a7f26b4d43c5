import {
  type Direction,
  type DirectionKeys,
  type Point,
  parseDirection,
  step,
} from "../../engine/grid.ts";
import { defineMachine, fire, type StateOf, type Transition } from "../../engine/machine.ts";
import { clamp } from "../../engine/numbers.ts";
import { type Rules, refuse } from "../../engine/rules.ts";

/** The frame stands at 0 and at these, so the walker stays one short of each. */
export const frameEdge: Point = { x: 40, y: 20 };

const walkKeys: DirectionKeys = {
  left: ["h", "a"],
  down: ["j", "s"],
  up: ["k", "w"],
  right: ["l", "d"],
};

export const walkerMachine = defineMachine({
  name: "walk",
  states: ["standing", "walking", "blocked"],
  events: ["step", "bump"],
  about: {
    standing: "Has not moved yet.",
    walking: "The last key moved it one cell.",
    blocked: "The last key led into the frame, so it stayed where it was.",
  },
  table: {
    standing: { step: "walking", bump: "blocked" },
    walking: { step: "walking", bump: "blocked" },
    blocked: { step: "walking", bump: "blocked" },
  },
});

export interface Walker extends Point {
  readonly state: StateOf<typeof walkerMachine>;
}

export interface Walk {
  options: object;
  state: Walker;
  move: Direction;
  view: Walker;
  event: { readonly type: "moved"; readonly direction: Direction } | Transition;
  result: never;
}

export const rules: Rules<Walk> = {
  start: () => ({ x: 1, y: 1, state: walkerMachine.start }),
  play(walker, direction) {
    const aim = step(walker, direction);
    const x = clamp(aim.x, 1, frameEdge.x - 1);
    const y = clamp(aim.y, 1, frameEdge.y - 1);
    const events: Walk["event"][] = [{ type: "moved", direction }];
    const state = fire(
      walkerMachine,
      walker.state,
      x === aim.x && y === aim.y ? "step" : "bump",
      events,
    );
    return { state: { x, y, state }, events };
  },
  view: (walker) => walker,
  toMove: () => 0,
  result: () => undefined,
  parseMove: (text) => parseDirection(text, walkKeys) ?? refuse("unexpected key"),
  formatMove: (direction) => direction,
};
