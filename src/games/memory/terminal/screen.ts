import type { Controls } from "../../../contract/controller.ts";
import { directions } from "../../../engine/grid.ts";
import { count } from "../../../text/phrases.ts";
import { Animation, earliest } from "../../../ui/terminal/animation.ts";
import { Confetti } from "../../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Drawing, Screen } from "../../../ui/terminal/game-view.ts";
import type { Input } from "../../../ui/terminal/input.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import { type Comment, commentary } from "../commentary.ts";
import type { Intent, Model } from "../controller.ts";
import { type Deck, deckFor } from "../decks.ts";
import { pace } from "../pace.ts";
import { formatSize } from "../rules/board.ts";
import { drawEnding } from "./ending.ts";
import type { Contents } from "./grids.ts";
import { layOut, leastRoom } from "./layout.ts";
import { shortName, talliesOf } from "./scoreboard.ts";
import { drawTable } from "./table.ts";

const commentStyles: Record<Comment["kind"], Style> = {
  plain: Style.verbatim,
  miss: Style.verbatim,
  pair: Style.good | Style.bold | Style.verbatim,
  hint: Style.accent | Style.bold,
  refusal: Style.warning | Style.bold,
  prompt: Style.bold,
};

function intentOf(key: string): Intent {
  const direction = directions.find((each) => each === key);
  if (direction) return { type: "move", direction };
  if (key === "enter" || key === "space") return { type: "turn" };
  if (key === "tab") return { type: "skip" };
  return key === "?" ? { type: "hint" } : { type: "spell", character: key };
}

function contentsOf({ view }: Model, deck: Deck, inColour: boolean): Contents {
  const { columns, rows } = view;
  const drawn = inColour && deck.drawn === true;
  return { columns, rows, pictureWidth: deck.width, drawn, tallies: talliesOf(view).length };
}

export class MemoryScreen implements Screen {
  readonly #controls: Controls<Model, Intent>;
  readonly #drawing: Drawing;

  constructor(controls: Controls<Model, Intent>, drawing: Drawing) {
    this.#controls = controls;
    this.#drawing = drawing;
  }

  minimum(): Size {
    const model = this.#controls.model();
    // In ASCII, emoji give way to wider pictures.
    return leastRoom(contentsOf(model, deckFor(model.deck, true), false));
  }

  draw(frame: Frame): void {
    const model = this.#controls.model();
    const { result, turning } = model;
    const deck = deckFor(model.deck, frame.ascii);
    const { art } = this.#drawing;
    if (result) {
      drawEnding(frame, { ...model, result, deck, art, live: this.#offers("other players") });
      this.#confetti(model).draw(frame);
      return;
    }
    const { kind, text } = commentary(model, deck, shortName);
    drawTable(frame, {
      ...model,
      deck,
      art,
      layout: layOut(contentsOf(model, deck, frame.coloured && !frame.ascii), frame),
      turning: { places: turning.places, progress: this.#turningOver(model).progress },
      message: span(text, commentStyles[kind]),
      clicked: (place) => this.#controls.send({ type: "pick", place }, this.#drawing.now()),
    });
  }

  status(): Line {
    const { view } = this.#controls.model();
    return span(`${formatSize(view)} · ${count(view.pairsLeft, "pair")} left`, Style.muted);
  }

  keys(): KeyHint[] {
    const { view, exhibition } = this.#controls.model();
    if (this.#offers("other players")) {
      return [
        ["Enter", "play again"],
        ["p", "other players"],
      ];
    }
    if (view.pairsLeft === 0) return [];
    if (exhibition) return [["Tab", "skip the wait"]];
    const hint: KeyHint[] = this.#offers("hint") ? [["?", "hint"]] : [];
    return [["←↑↓→", "move"], ["Enter", "turn"], ...hint, ["b2", "type a place"]];
  }

  input(input: Input, at: number): void {
    if (input.kind !== "key") return;
    const isOver = this.#controls.model().view.pairsLeft === 0;
    if (!isOver) this.#controls.send(intentOf(input.name), at);
    else if (input.name.toLowerCase() === "p") this.#controls.send({ type: "other players" }, at);
  }

  redrawAt(): number | undefined {
    const model = this.#controls.model();
    return earliest(this.#turningOver(model).wakeAt(), this.#confetti(model).wakeAt());
  }

  #offers(type: Intent["type"]): boolean {
    return this.#controls.commands().some(({ intent }) => intent.type === type);
  }

  #turningOver({ turning }: Model): Animation {
    const animation = new Animation(this.#drawing, pace.turningOver);
    animation.start(turning.at);
    return animation;
  }

  #confetti({ wonAt = -Infinity }: Model): Confetti {
    const confetti = new Confetti(this.#drawing);
    confetti.start(wonAt);
    return confetti;
  }
}
