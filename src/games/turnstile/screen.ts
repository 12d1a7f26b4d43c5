import type { Host, Screen } from "../../contract/screen.ts";
import type { Transition } from "../../engine/machine.ts";
import { isRefused } from "../../engine/rules.ts";
import type { Frame } from "../../ui/frame.ts";
import { span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { drawBox } from "../../ui/widgets.ts";
import { rules, type Turnstile } from "./rules.ts";

const size = { width: 52, height: 19 };

const gates = {
  locked: [
    "╭───╮          ╭─╮",
    "│ × ├━━━━━━━━━━│ │",
    "│   │          │ │",
    "│   │          │ │",
    "┴───┴──────────┴─┴",
  ],
  unlocked: [
    "╭───╮          ╭─╮",
    "│ ↑ ├┓         │ │",
    "│   │┃         │ │",
    "│   │┃         │ │",
    "┴───┴──────────┴─┴",
  ],
};

const places = {
  locked: { x: 5, tone: Style.warning },
  unlocked: { x: 33, tone: Style.good },
};

/** The diagram's arrows, by the state that they leave and their event. */
const arrows = [
  { from: "locked", event: "coin", x: 19, y: 2, art: ["     coin", "─────────────►"] },
  { from: "unlocked", event: "push", x: 19, y: 5, art: ["◄─────────────", "     push"] },
  { from: "locked", event: "push", x: 8, y: 0, art: ["╭─push─╮", "│      ▼"] },
  { from: "unlocked", event: "coin", x: 36, y: 0, art: ["╭─coin─╮", "│      ▼"] },
];

const outcomes = new Map([
  ["locked push", "The bar does not move."],
  ["locked coin", "Clunk. The bar is free."],
  ["unlocked push", "You pass, and it locks behind you."],
  ["unlocked coin", "It was open already. Thank you for the coin."],
]);

function drawDiagram(
  frame: Frame,
  current: Turnstile["state"],
  last: Transition | undefined,
): void {
  for (const state of ["locked", "unlocked"] as const) {
    const { x, tone } = places[state];
    const lit = state === current;
    const inside = drawBox(
      frame.region({ x, y: 2, width: 14, height: 5 }),
      lit ? tone | Style.bold : Style.muted,
    );
    const style = lit ? tone | Style.inverse | Style.bold : Style.muted;
    for (let y = 0; lit && y < inside.height; y++)
      inside.write(0, y, " ".repeat(inside.width), style);
    inside.writeCentred(1, lit ? `[${state}]` : state, style);
  }
  for (const { from, event, x, y, art } of arrows) {
    const taken = last?.from === from && last.event === event;
    frame.writeLines(x, y, art, taken ? Style.accent | Style.bold : Style.muted);
  }
}

export function screen(host: Host<Turnstile>): Screen<Turnstile> {
  return {
    minimum: () => size,
    draw(body) {
      const frame = body.centred(size);
      const { state } = host.view;
      const { tone } = places[state];
      const last = host.events.at(-1);
      frame.writeLines(17, 0, gates[state], tone);
      drawDiagram(frame.region({ x: 0, y: 7, width: size.width, height: 7 }), state, last);
      if (last) frame.writeCentred(15, ["event: ", span(last.event, Style.accent | Style.bold)]);
      frame.writeCentred(16, ["current state: ", span(state, tone | Style.bold)]);
      const outcome = last && outcomes.get(`${last.from} ${last.event}`);
      frame.writeCentred(18, outcome ?? "Push the bar, or put in a coin.", Style.muted);
    },
    keys: () => [
      ["p", "push"],
      ["c", "coin"],
    ],
    input(input) {
      if (input.kind !== "key") return;
      const move = rules.parseMove(input.name);
      if (!isRefused(move)) host.play(move);
    },
  };
}
