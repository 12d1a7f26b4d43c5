import type { Lines } from "../../contract/lines.ts";
import type { Walk, Walker } from "./rules.ts";

export function spokenPlace({ x, y, state }: Walker): string {
  return `${state === "blocked" ? "The frame stops you. " : ""}You are in row ${y}, column ${x}.`;
}

export const spoken: Lines<Walk> = {
  opening: ({ view }) => ["Walk round a field. Say left, right, up or down.", spokenPlace(view)],
  prompt: () => "Move: ",
  after: ({ view }) => [spokenPlace(view)],
};
