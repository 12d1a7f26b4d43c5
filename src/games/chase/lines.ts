import type { Lines } from "../../contract/lines.ts";
import type { Point } from "../../engine/grid.ts";
import { count } from "../../text/phrases.ts";
import { endingOf } from "./rules/ending.ts";
import { topRung } from "./rules/ladder.ts";
import type { Chase } from "./rules/rules.ts";
import { type ChaseOptions, lastCell } from "./rules/starting-places.ts";
import { potionLasts } from "./rules/turn.ts";

/** What to say when the potion or the player enters a state. */
const news = new Map([
  ["using", "You drink the potion. The enemy runs!"],
  ["available", "The potion has worn off, and reappears."],
  ["done", "You catch the enemy."],
  ["dead", "The enemy catches you."],
]);

function place({ x, y }: Point): string {
  return `(${x},${y})`;
}

function describePotion({ potion, potionTurns }: Chase["view"]): string {
  if (potion.state === "available") return `available at ${place(potion)}`;
  return potion.state === "using" ? `in use, ${count(potionTurns, "turn")} left` : "done";
}

function describe(view: Chase["view"]): string {
  const { player, enemy } = view;
  return [
    `You: ${player.state} at ${place(player)}.`,
    `Enemy: ${enemy.state} at ${place(enemy)}.`,
    `Potion: ${describePotion(view)}.`,
  ].join(" ");
}

export function rungLines({ rung }: ChaseOptions): string[] {
  return rung === undefined ? [] : [`Rung ${rung} of ${topRung}.`];
}

export function newsOf(events: readonly Chase["event"][]): string[] {
  if (events.length === 0) return ["Move undone."];
  return events.flatMap((event) => (event.type === "transition" && news.get(event.to)) || []);
}

export const lines: Lines<Chase> = {
  opening: ({ options, view }) => [
    ...rungLines(options),
    `Reach the potion, then catch the enemy within ${potionLasts} turns. Until then it hunts you.`,
    `Places are (x,y), from (1,1) at the top left to ${place(lastCell)}. You move two cells.`,
    "Type up, down, left or right (or i, k, j, l), ? for a hint, or undo.",
    ...(view.par === null ? [] : [`Par is ${count(view.par, "move")}.`]),
    describe(view),
  ],
  prompt: ({ view }) => `Move ${view.moves + 1}: `,
  after: ({ view }, events) => [...newsOf(events), describe(view)],
  ending(_position, result) {
    const { headline, detail } = endingOf(result);
    return [headline, detail];
  },
  again({ options: { rung } }, { outcome }) {
    if (rung === undefined || (rung === topRung && outcome === "won")) return undefined;
    return `${outcome === "won" ? "Go on to the next rung" : "Try this rung again"}? (Y/n) `;
  },
};
