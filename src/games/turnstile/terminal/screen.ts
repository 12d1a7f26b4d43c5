import type { Controls } from "../../../contract/controller.ts";
import { isRefused } from "../../../engine/rules.ts";
import { Animation } from "../../../ui/terminal/animation.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import type { Drawing, Screen } from "../../../ui/terminal/game-view.ts";
import { span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Intent, Model } from "../controller.ts";
import { rules } from "../rules.ts";
import { drawDiagram, largeDiagram, smallDiagram, stateTones } from "./diagram.ts";
import { drawGate } from "./gate.ts";

/** The gate's picture grows by this much at a time. */
const gateSize = { width: 40, height: 7 };
/** The gaps, and the three lines of text. */
const otherRows = 5;

export function screen(controls: Controls<Model, Intent>, drawing: Drawing): Screen {
  const acting = new Animation(drawing, 500);

  function draw(body: Frame): void {
    const isLarge = body.width >= largeDiagram.width && body.height >= 32;
    const diagram = isLarge ? largeDiagram : smallDiagram;
    const spareRows = body.height - diagram.height - otherRows;
    const fitting = Math.floor(Math.min(spareRows / gateSize.height, body.width / gateSize.width));
    const gateRows = gateSize.height * fitting;
    const { width } = body;
    const frame = body.centred({ width, height: gateRows + diagram.height + otherRows });
    const band = (y: number, height: number) => frame.region({ x: 0, y, width, height });

    const { state, last, message } = controls.model();
    drawGate(band(0, gateRows), drawing.art("turnstile/gate"), state, last, acting.progress);
    frame.writeCentred(gateRows, message);
    drawDiagram(band(gateRows + 2, diagram.height).centred(diagram), state, last);
    const bottom = frame.height - 1;
    if (last)
      frame.writeCentred(bottom - 1, ["event: ", span(last.event, Style.accent | Style.bold)]);
    frame.writeCentred(bottom, ["current state: ", span(state, stateTones[state] | Style.bold)]);
  }

  return {
    minimum: () => ({
      width: smallDiagram.width,
      height: gateSize.height + smallDiagram.height + otherRows,
    }),
    draw,
    keys: () => [
      ["p", "push"],
      ["c", "coin"],
    ],
    input(input, at) {
      if (input.kind !== "key") return;
      const move = rules.parseMove(input.name);
      if (!isRefused(move)) controls.send(move, at);
    },
    happened: () => acting.start(),
    redrawAt: () => acting.wakeAt(),
  };
}
