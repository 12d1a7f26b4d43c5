import type { GameController } from "../../contract/controller.ts";
import type { Host } from "../../contract/host.ts";
import { type Direction, type Point, step } from "../../engine/grid.ts";
import { isTransition, type Transition } from "../../engine/machine.ts";
import type { Walk, Walker } from "./rules.ts";

/** The most steps that the trail shows. */
export const trailLength = 120;

export type Intent = Direction;

export interface Model {
  readonly walker: Walker;
  readonly heading: Direction | undefined;
  /** The cells last stood on, latest first. */
  readonly trail: readonly Point[];
  /** The transition that was taken last. */
  readonly last: Transition | undefined;
  /** How many have been taken, so that a view can tell two alike apart. */
  readonly steps: number;
}

/** Found by retracing the steps that were not bumps. */
function trailOf({ view, events }: Host<Walk>): Point[] {
  const trail: Point[] = [];
  let place: Point = view;
  for (let index = events.length - 2; index >= 0 && trail.length < trailLength; index--) {
    const [moved, outcome] = [events[index], events[index + 1]];
    if (moved?.type !== "moved" || outcome?.type !== "transition") continue;
    if (outcome.event === "bump") continue;
    place = step(place, moved.direction, -1);
    trail.push(place);
  }
  return trail;
}

export function controller(host: Host<Walk>): GameController<Walk, Model, Intent> {
  return {
    model: () => ({
      walker: host.view,
      heading: host.events.findLast((event) => event.type === "moved")?.direction,
      trail: trailOf(host),
      last: host.events.findLast(isTransition),
      // Each move has two events.
      steps: host.events.length / 2,
    }),
    commands: () => [],
    send: (direction) => host.play(direction),
  };
}
