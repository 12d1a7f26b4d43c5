import type { Host, Screen } from "../../../contract/screen.ts";
import type { Direction } from "../../../engine/grid.ts";
import { isRefused } from "../../../engine/rules.ts";
import type { Frame } from "../../../ui/frame.ts";
import { type Span, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import type { KeyHint } from "../../../ui/widgets.ts";
import { type Chase, rules } from "../rules/rules.ts";
import { layoutOf } from "../rules/starting-places.ts";
import {
  drawArrow,
  drawBanner,
  drawBorder,
  drawPieces,
  drawTrail,
  fieldSize,
  trailOf,
} from "./field.ts";
import { panelLines, panelSize, statusLine } from "./panel.ts";

const playingKeys: readonly KeyHint[] = [
  ["←↑↓→ ijkl", "move"],
  ["?", "hint"],
  ["u", "undo"],
  ["Ctrl+R", "retry"],
];
const endingKeys: readonly KeyHint[] = [
  ["Enter", "next game"],
  ["r", "retry this layout"],
];
const goal = span("Get the potion, then the enemy", Style.plain);

/** The field is centred, unless the panel would then not fit, with a margin on either side. */
function arrange(body: Frame): { field: Frame; panel: Frame | undefined } {
  const band = body.centred({ width: body.width, height: fieldSize.height });
  const spare = band.width - fieldSize.width - panelSize.width;
  if (spare < 2) return { field: band.centred(fieldSize), panel: undefined };
  const margin = spare < 6 ? 1 : 2;
  const x = Math.min(Math.floor((band.width - fieldSize.width) / 2), spare - 2 * margin);
  const y = Math.ceil((fieldSize.height - panelSize.height) / 2);
  return {
    field: band.region({ x, y: 0, ...fieldSize }),
    panel: band.region({ x: x + fieldSize.width + margin, y, ...panelSize }),
  };
}

export function screen(host: Host<Chase>): Screen<Chase> {
  /** Shown in the bottom border until the next move, as is the hinted move on the field. */
  let message: Span | undefined;
  let hinted: Direction | undefined;
  let hintAsked = false;

  function say(text: string): void {
    message = span(text, Style.warning | Style.bold);
  }

  function askForHint(): void {
    if (hintAsked) return;
    hintAsked = true;
    message = span("Thinking", Style.muted);
    host.hint((advice) => {
      if (isRefused(advice)) return say(advice.refused);
      hinted = advice.move;
      say(`Hint: ${advice.move}. ${advice.note}`);
    });
  }

  function press(name: string): void {
    const move = rules.parseMove(name);
    if (!isRefused(move)) {
      host.play(move);
    } else if (name === "?") {
      askForHint();
    } else if (name === "u" || name === "backspace") {
      const refusal = host.undo();
      if (refusal) say(refusal.refused);
    }
  }

  return {
    minimum: () => fieldSize,
    draw(body) {
      const { view, result } = host;
      const { field, panel } = arrange(body);
      drawBorder(field, view);
      const said = message ?? (view.moves === 0 ? goal : undefined);
      if (said) field.writeCentred(fieldSize.height - 1, ` ${said.text} `, said.style);
      const trail = result ? trailOf(layoutOf(host.options).player, host.events) : [];
      drawTrail(field, trail);
      if (hinted) drawArrow(field, view.player, hinted);
      drawPieces(field, view);
      if (result) drawBanner(field, view.player, trail, result);
      panel?.writeLines(0, 0, panelLines(view));
    },
    status: () => statusLine(host.view),
    keys: () => (host.result ? endingKeys : playingKeys),
    input(input) {
      if (input.kind !== "key") return;
      const name = input.name.toLowerCase();
      // In mid-game a bare r is too near wasd to be allowed to throw the game away.
      if (name === "ctrl+r" || (name === "r" && host.result)) host.restart(host.options);
      else if (!host.result) press(name);
    },
    happened() {
      message = undefined;
      hinted = undefined;
      hintAsked = false;
    },
  };
}
