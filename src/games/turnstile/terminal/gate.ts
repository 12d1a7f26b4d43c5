import type { Transition } from "../../../engine/machine.ts";
import type { Art } from "../../../ui/terminal/art.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { drawSprite, fittingScale, spriteSize } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Turnstile } from "../rules.ts";
import { stateTones } from "./diagram.ts";

/** In pixels from the left of the picture. */
const places = { waiting: 2, bar: 5, beyond: 40, slot: 24 };

/** Where the visitor is, part of the way through a push. */
function visitorAt(last: Transition | undefined, progress: number): number {
  const { waiting, bar, beyond } = places;
  if (last?.event !== "push" || progress === 1) return waiting;
  if (last.from === "unlocked") return waiting + (beyond - waiting) * progress;
  return waiting + (bar - waiting) * Math.sin(Math.PI * progress);
}

/** The turnstile itself, as large as fits. `progress` is how far the last event has been acted out. */
export function drawGate(
  room: Frame,
  art: Art,
  state: Turnstile["state"],
  last: Transition | undefined,
  progress: number,
): void {
  const isPassing = progress < 1 && last?.from === "unlocked";
  const { rows, ascii } = art.sprite(isPassing ? "unlocked" : state);
  const scale = Math.max(1, fittingScale({ rows }, room));
  // The ASCII drawing has only one size.
  const gate = { rows, ascii: scale === 1 && room.ascii ? ascii : undefined };
  const frame = room.centred(spriteSize(gate, scale));
  if (!gate.ascii) {
    const x = Math.round(visitorAt(last, progress) * scale);
    drawSprite(frame, x, 0, art.sprite("visitor"), { scale, tint: Style.accent });
    if (last?.event === "coin" && progress < 1) {
      const y = Math.floor((4 * progress - 2) * scale) / 2;
      drawSprite(frame, places.slot * scale, y, art.sprite("coin"), { scale });
    }
  }
  drawSprite(frame, 0, 0, gate, { scale, tint: stateTones[state] });
}
