import type { Machine } from "../../engine/machine.ts";
import type { Drawing } from "../../machines/drawing/drawing.ts";
import { pictureOf } from "../../machines/drawing/picture.ts";
import { tableOf } from "../../machines/table.ts";

const drawings = new WeakMap<Machine, Drawing>();

/** A game may show one machine many times, as for each of its cards. */
export function layOut(machine: Machine): Drawing {
  const drawing = drawings.get(machine) ?? pictureOf(tableOf(machine));
  drawings.set(machine, drawing);
  return drawing;
}
