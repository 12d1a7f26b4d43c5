// The sentence or two with which each lesson begins.
import { itemAt } from "../../../engine/lists.ts";
import { capitalised, listed } from "../../../text/phrases.ts";
import { describePresses, fingerName, fingerOf } from "../keyboard/fingers.ts";
import { characterOf, type Key, keyAt, type Layout, pressesFor, rows } from "../keyboard/layout.ts";

function named(characters: readonly string[]): string {
  return listed(characters, "and");
}

/** Such as `e with the left middle finger and i with the right`. */
function byFinger(keys: readonly Key[]): string {
  return named(keys.map((key) => `${key.plain} with the ${fingerName(key)}`));
}

export function homeIntro(keys: readonly Key[], isFirst: boolean): string {
  const letters = named(keys.map(({ plain }) => plain));
  const first = itemAt(keys, 0);
  if (isFirst) {
    return `Rest your index fingers on ${letters}, the keys with a bump, and the other fingers beside them. Press Space with a thumb, and keep your eyes up.`;
  }
  if (fingerOf(first) === "index") {
    return `Stretch inward for ${byFinger(keys)}. Come back to the bump after each one.`;
  }
  return `Your ${fingerOf(first)} fingers rest on ${letters}. Press straight down, and let the other fingers stay where they are.`;
}

export function reachIntro(keys: readonly Key[]): string {
  const { row, column } = itemAt(keys, 0);
  const way = `${row === rows.top ? "up" : "down"}${column === 4 ? " and inward" : ""}`;
  return `Reach ${way} for ${byFinger(keys)}. Then bring the finger back to the home row.`;
}

export function homeReviewIntro(layout: Layout): string {
  const resting = (columns: number[]) =>
    columns.flatMap((column) => keyAt(layout, rows.home, column)?.plain ?? []).join(" ");
  return `Your left hand rests on ${resting([0, 1, 2, 3])} and your right on ${resting([6, 7, 8, 9])}. Every finger returns here, so find it by the bumps without looking.`;
}

/** Characters that share a finger, or a way of being typed, are named together. */
function inGroups(characters: readonly string[], wayOf: (character: string) => string): string {
  const ways = [...new Set(characters.map(wayOf))];
  const groups = ways.map((way) => {
    const group = characters.filter((character) => wayOf(character) === way);
    return `${group.join(" ")} ${way}`;
  });
  return groups.join(", ");
}

/** For any characters that take one press each. */
export function keysIntro(layout: Layout, characters: readonly string[]): string {
  const pressOf = (character: string) => itemAt(pressesFor(layout, character), 0);
  const fingers = inGroups(characters, (character) =>
    `(${fingerName(pressOf(character).key)})`.replace(" finger", ""),
  );
  const holds = (["Shift", "AltGr"] as const).flatMap((held) => {
    const some = characters.filter((character) => pressOf(character).held === held);
    const how = held === "Shift" ? "the other hand's Shift" : "AltGr";
    return some.length > 0 ? [`for ${some.join(" ")} hold ${how}`] : [];
  });
  const ending =
    holds.length > 0 ? capitalised(holds.join(", and ")) : "Return to the home row after each";
  return `Each has its finger: ${fingers}. ${ending}.`;
}

export function deadKeyIntro(layout: Layout, characters: readonly string[]): string {
  const first = itemAt(characters, 0);
  const accents = characters.map((one) => characterOf(itemAt(pressesFor(layout, one), 0)));
  const waiting = `nothing shows after ${listed([...new Set(accents)], "or")} until the letter follows`;
  return `${capitalised(waiting)}. For ${first}, press ${describePresses(pressesFor(layout, first))}.`;
}

export function missingIntro(characters: readonly string[]): string {
  return `This layout has no keys for ${characters.join(" ")}. Type them as your system does, or use the plain letter's finger and leave the accent out.`;
}
