import type { Controls } from "../../../contract/controller.ts";
import { arcadeKeys, parseDirection } from "../../../engine/grid.ts";
import { steeringKey } from "../../../engine/keyboard.ts";
import type { GameEvent } from "../../../engine/rules.ts";
import { Confetti } from "../../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Drawing, Screen } from "../../../ui/terminal/game-view.ts";
import type { Input, Key } from "../../../ui/terminal/input.ts";
import { type Line, lineWidth, partsOf } from "../../../ui/terminal/line.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import type { Intent } from "../controller.ts";
import type { Model } from "../model.ts";
import { arrange, leastRoom } from "./arrangement.ts";
import { bannerLine } from "./banner.ts";
import { drawEnding } from "./ending.ts";
import { Field } from "./field.ts";
import { narrowest } from "./geometry.ts";
import { InitialsEntry } from "./initials-entry.ts";
import { drawLargePanel, drawPanel, statusLine } from "./panel.ts";

/** A space on each side keeps a banner clear of the wall that it may lie over. */
function padded(line: Line): Line {
  return lineWidth(line) === 0 ? line : [" ", ...partsOf(line), " "];
}

function playingIntent(key: string): Intent | undefined {
  if (key === "p") return { type: "pause" };
  if (key === "space" || key === "enter") return { type: "steer" };
  const direction = parseDirection(key, arcadeKeys);
  return direction && { type: "steer", direction };
}

export class MazeScreen implements Screen {
  readonly #controls: Controls<Model, Intent>;
  readonly #drawing: Drawing;
  readonly #field: Field;
  readonly #confetti: Confetti;
  #entry: InitialsEntry | undefined;

  constructor(controls: Controls<Model, Intent>, drawing: Drawing) {
    this.#controls = controls;
    this.#drawing = drawing;
    this.#field = new Field(drawing);
    this.#confetti = new Confetti(drawing);
  }

  minimum(): Size {
    const { width, height } = narrowest(this.#controls.model().view.tiles);
    return {
      width: Math.max(width, leastRoom.width),
      // At a pinch the top row, which is the outer wall, is left out.
      height: Math.max(height - 1, leastRoom.height),
    };
  }

  draw(body: Frame): void {
    const model = this.#controls.model();
    const { geometry, column, origin, bannerRow, panel } = arrange(body, model.view.tiles);
    this.#field.draw(column, geometry, origin, model);
    column.writeCentred(bannerRow, padded(bannerLine(model)));
    if (panel?.isLarge) drawLargePanel(panel.frame, model, this.#drawing.art("maze/cast"));
    else if (panel) drawPanel(panel.frame, model);
    if (model.ending) drawEnding(column, model.ending, this.#entry?.spans ?? []);
    this.#confetti.draw(body);
  }

  status(): Line {
    return statusLine(this.#controls.model().view);
  }

  keys(): readonly KeyHint[] {
    const { ending, options, hold, offersSpeeds } = this.#controls.model();
    const pause: KeyHint = ["p", hold === "pause" ? "go on" : "pause"];
    if (options.demo) return [["Tab", "play it yourself"], ending ? ["Enter", "again"] : pause];
    const speed: KeyHint[] = offersSpeeds ? [["Tab", "speed"]] : [];
    const initials: KeyHint[] = ending?.own ? [["←↑↓→", "initials"]] : [];
    if (ending) return [["Enter", "play again"], ...initials, ...speed];
    if (!options.steps) return [["←↑↓→", "steer"], ...speed, pause];
    return [
      ["←↑↓→", "step"],
      ["Space", "carry on"],
    ];
  }

  input(input: Input, at: number): void {
    const intent = input.kind === "key" ? this.#intentOf(input, at) : undefined;
    if (intent) this.#controls.send(intent, at);
  }

  happened(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === "cleared")) this.#confetti.start();
    const own = this.#controls.model().ending?.own;
    this.#entry = own && new InitialsEntry(own.initials);
  }

  redrawAt(): number | undefined {
    return this.#confetti.wakeAt();
  }

  #intentOf(key: Key, at: number): Intent | undefined {
    const { options, ending } = this.#controls.model();
    if (key.name === "tab") return { type: options.demo ? "take over" : "speed" };
    if (!ending) return playingIntent(steeringKey(key.name));
    if (!this.#entry || at < ending.settledAt) return undefined;
    this.#entry.press(key);
    return { type: "initials", text: this.#entry.text };
  }
}
