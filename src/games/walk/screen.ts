import type { Host, Screen } from "../../contract/screen.ts";
import { isRefused } from "../../engine/rules.ts";
import { type Line, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { drawBox } from "../../ui/widgets.ts";
import { frameEdge, rules, type Walk } from "./rules.ts";

const field = { x: 0, y: 0, width: frameEdge.x + 1, height: frameEdge.y + 1 };
const size = { width: field.width, height: field.height + 1 };

export function screen(host: Host<Walk>): Screen<Walk> {
  let lastKey: Line = "";
  return {
    minimum: () => size,
    draw(body) {
      const frame = body.centred(size);
      const { x, y, state } = host.view;
      drawBox(frame.region(field), state === "blocked" ? Style.warning : Style.muted);
      frame.write(x, y, "o", Style.accent | Style.bold);
      frame.write(1, field.height, `y: ${String(y).padEnd(3)} x: ${x}`);
      frame.write(16, field.height, lastKey);
    },
    keys: () => [["←↑↓→ hjkl wasd", "walk"]],
    input(input) {
      if (input.kind !== "key") return;
      const move = rules.parseMove(input.name);
      if (isRefused(move)) {
        lastKey = span(`${input.name}: ${move.refused}`, Style.warning);
        return;
      }
      host.play(move);
      lastKey = `${input.text ?? "arrow"}: ${move}`;
    },
  };
}
