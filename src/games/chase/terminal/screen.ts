import type { Controls } from "../../../contract/controller.ts";
import { steeringKey } from "../../../engine/keyboard.ts";
import { isTransition } from "../../../engine/machine.ts";
import { isRefused } from "../../../engine/rules.ts";
import { CellField } from "../../../ui/terminal/cell-field.ts";
import { Confetti } from "../../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Drawing, Screen } from "../../../ui/terminal/game-view.ts";
import { span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import type { Intent } from "../controller.ts";
import type { Model } from "../model.ts";
import { rules } from "../rules/rules.ts";
import { lastCell } from "../rules/starting-places.ts";
import { drawEnding } from "./ending.ts";
import { drawArrow, drawFloor, drawPieces, drawReach, drawTrail } from "./field.ts";
import { countdownStyle } from "./looks.ts";
import { drawPanel, largePanelWidth, panelWidth, statusLine } from "./panel.ts";

const cells: Size = { width: lastCell.x, height: lastCell.y };

const playingKeys: readonly KeyHint[] = [
  ["←↑↓→", "move"],
  ["?", "hint"],
  ["u", "undo"],
  ["Tab", "layouts"],
  ["Ctrl+R", "retry"],
];

const captionStyles = { aim: Style.plain, tip: Style.muted, notice: Style.warning | Style.bold };

function intentOf(name: string, isOver: boolean): Intent | undefined {
  // In mid-game a bare r is too near wasd to be allowed to throw the game away.
  if (name === "ctrl+r" || (name === "r" && isOver)) return { type: "retry" };
  if (name === "tab") return { type: "layout" };
  if (name === "?") return { type: "hint" };
  if (name === "u" || name === "backspace") return { type: "undo" };
  const direction = rules.parseMove(name);
  return isRefused(direction) ? undefined : { type: "move", direction };
}

export function screen(controls: Controls<Model, Intent>, drawing: Drawing): Screen {
  const confetti = new Confetti(drawing);

  function draw(body: Frame): void {
    const model = controls.model();
    const { view, ending, caption, hinted } = model;
    const sideWidth = body.height >= 2 * cells.height ? largePanelWidth : panelWidth;
    const field = new CellField(body, cells, sideWidth);
    field.drawBorder(view.potionTurns > 0 ? countdownStyle(model) : Style.muted);
    if (ending) drawTrail(field, model.trail);
    else drawFloor(field, view.player);
    if (caption) {
      const style = caption.kind === "potion" ? countdownStyle(model) : captionStyles[caption.kind];
      field.caption(span(caption.text, style), view.player);
    }
    drawReach(field, model);
    drawPieces(field, model, () => drawing.art("chase/pieces"));
    if (hinted) drawArrow(field, view.player, hinted);
    if (ending) drawEnding(field, view.player, ending);
    if (field.side) drawPanel(field.side, model, field.isLarge);
    confetti.draw(body);
  }

  function keys(): readonly KeyHint[] {
    const { ending } = controls.model();
    if (!ending) return playingKeys;
    const retries = controls.commands().some(({ intent }) => intent.type === "retry");
    const retry: KeyHint[] = retries ? [["r", "retry this layout"]] : [];
    return [["Enter", ending.next], ...retry, ["Tab", "layouts"]];
  }

  return {
    minimum: () => cells,
    draw,
    status: () => statusLine(controls.model()),
    keys,
    input(input, at) {
      if (input.kind !== "key") return;
      const intent = intentOf(steeringKey(input.name), controls.model().ending !== undefined);
      if (intent) controls.send(intent, at);
    },
    happened(events) {
      if (events.some(isTransition) && controls.model().ending?.outcome === "won") confetti.start();
    },
    redrawAt: () => confetti.wakeAt(),
  };
}
