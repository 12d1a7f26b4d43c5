import { itemAt } from "../../../engine/lists.ts";
import { clamp } from "../../../engine/numbers.ts";
import { characterOf, type Key, type Press, rows } from "./layout.ts";

export type Hand = "left" | "right";
export type Finger = "little" | "ring" | "middle" | "index";

const leftFingers: readonly Finger[] = ["little", "ring", "middle", "index", "index"];
const lastColumn = 2 * leftFingers.length - 1;

export function handOf({ column }: Key): Hand {
  return column < leftFingers.length ? "left" : "right";
}

export function fingerOf({ column }: Key): Finger {
  const inside = clamp(column, 0, lastColumn);
  return itemAt(leftFingers, Math.min(inside, lastColumn - inside));
}

/** Shift is held by the hand that is not typing. */
export function shiftHandFor(key: Key): Hand {
  return handOf(key) === "left" ? "right" : "left";
}

/** Such as `left ring finger`. */
export function fingerName(key: Key): string {
  return key.row === rows.space ? "either thumb" : `${handOf(key)} ${fingerOf(key)} finger`;
}

/** Such as `left ring finger with the right Shift`. */
function describePress({ key, held }: Press): string {
  if (held === "Shift") return `${fingerName(key)} with the ${shiftHandFor(key)} Shift`;
  return held ? `${fingerName(key)} with ${held}` : fingerName(key);
}

/** How to type a character, in a few words. Two presses are a dead accent and what follows it. */
export function describePresses(presses: readonly Press[]): string {
  const [first, second] = presses;
  if (!first) return "not on this keyboard";
  if (!second) return describePress(first);
  const accent = `${first.held ? `${first.held} and ` : ""}${characterOf(first)}`;
  return `${accent} (${fingerName(first.key)}), then ${characterOf(second).trim() || "Space"}`;
}
