import type { Frame, Size } from "../../../ui/frame.ts";
import { Style } from "../../../ui/style.ts";
import { usualTries } from "../rules/choices.ts";
import type { View } from "../rules/rules.ts";
import { stageOf } from "../rules/stage.ts";

export const gallowsSize: Size = { width: 18, height: 10 };

const gallows = [
  "  ┏━━━━━━━━━┓",
  "  ┃ ╱       │",
  "  ┃╱",
  "  ┃",
  "  ┃",
  "  ┃",
  "  ┃",
  "  ┃",
  "  ┃",
  "━━┻━━━━━━━━━━━━━━━",
];

const head = { x: 10, y: 2, art: ["╭─┴─╮", "│   │", "╰───╯"] };
const asciiHead = { ...head, art: [".---.", "|   |", "'---'"] };

/** Body, arms and legs, in the order of the small figures. */
const limbs = [
  { x: 12, y: 4, art: ["┬", "│", "│"] },
  { x: 10, y: 5, art: [" ╱", "╱"] },
  { x: 13, y: 5, art: ["╲", " ╲"] },
  { x: 10, y: 7, art: [" ╱", "╱"] },
  { x: 13, y: 7, art: ["╲", " ╲"] },
];

const looks = {
  calm: { eyes: "o o", style: Style.plain },
  worried: { eyes: "O O", style: Style.warning },
  won: { eyes: "^ ^", style: Style.good },
  lost: { eyes: "x x", style: Style.bad },
};

export function drawGallows(frame: Frame, { state, triesLeft, tries }: View): void {
  frame.writeLines(0, 0, gallows, Style.yellow);
  const parts = [frame.ascii ? asciiHead : head, ...limbs];
  const drawn = parts.slice(0, usualTries - stageOf(triesLeft, tries));
  const waiting = triesLeft === 1 ? looks.worried : looks.calm;
  const { eyes, style } = state === "guessing" ? waiting : looks[state];
  for (const { x, y, art } of drawn) frame.writeLines(x, y, art, style | Style.bold);
  if (drawn.length > 0) frame.write(11, 3, eyes, style | Style.bold);
}
