import type { Controls } from "../../../contract/controller.ts";
import { truncate } from "../../../text/layout.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Drawing, Screen } from "../../../ui/terminal/game-view.ts";
import type { Input, Key } from "../../../ui/terminal/input.ts";
import { joinFitting, type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import type { Intent } from "../controls/intent.ts";
import type { Model } from "../controls/model.ts";
import { layoutOf } from "../keyboard/layouts.ts";
import { CourseMap } from "./course-map.ts";
import { Guide } from "./keyboard/guide.ts";
import { hintsFor, intentOf } from "./keys.ts";
import { LessonPanel } from "./lesson-panel.ts";
import { LivePage } from "./live-page.ts";
import { drawModeBar } from "./mode-bar.ts";
import { drawResults } from "./results/results.ts";

const smallest: Size = { width: 32, height: 8 };
const courseTip: Line = [
  span("New to touch typing? ", Style.accent),
  span("Ctrl+U", Style.bold),
  span(" starts the course.", Style.accent),
];

export class TypingScreen implements Screen {
  readonly #controls: Controls<Model, Intent>;
  readonly #send: (intent: Intent) => void;
  readonly #page: LivePage;
  readonly #map: CourseMap | undefined;
  readonly #status: Line;
  #guide: Guide | undefined;

  constructor(controls: Controls<Model, Intent>, drawing: Drawing) {
    const { round, over, keyboard, map } = controls.model();
    const { lesson, mode, stopOnError, suddenDeath, pace } = round.options;
    this.#controls = controls;
    this.#send = (intent) => controls.send(intent, drawing.now());
    this.#page = new LivePage({
      over,
      panel: lesson && new LessonPanel(lesson),
      guide: () => (this.#guide ??= new Guide(layoutOf(keyboard), lesson?.taught)),
    });
    const open = (number: number) => this.#send({ type: "lesson", number });
    this.#map = map && lesson && new CourseMap(map, lesson.number, open);
    const marks = [
      mode,
      keyboard.emulated && "emulated",
      pace && "paced",
      stopOnError && "stop on error",
      suddenDeath && "sudden death",
    ];
    this.#status = span(marks.filter(Boolean).join(" · "), Style.muted);
  }

  minimum(): Size {
    return smallest;
  }

  draw(frame: Frame): void {
    const model = this.#controls.model();
    const { map, results, notice, newcomer } = model;
    if (map) {
      this.#map?.draw(frame);
    } else if (results) {
      drawResults(frame, results);
    } else {
      this.#page.draw(frame, model, {
        drawTop: (top) => this.#drawTop(top, model),
        notice: notice?.offersEmulation
          ? `${notice.text} Turn on "Emulate it" with Ctrl+O.`
          : notice?.text,
        tip: newcomer ? courseTip : undefined,
      });
    }
  }

  status(): Line {
    return this.#status;
  }

  keys(): readonly KeyHint[] {
    return hintsFor(this.#controls.model(), this.#controls.commands());
  }

  input(input: Input, at: number): void {
    if (input.kind === "paste") this.#controls.send({ type: "paste" }, at);
    else if (input.kind === "key") this.#press(input, at);
  }

  #press(key: Key, at: number): void {
    // Nearly every key is a character, which needs no model.
    if (key.text !== undefined && !this.#map) {
      this.#controls.send({ type: "key", key: key.name }, at);
      return;
    }
    const model = this.#controls.model();
    if (model.map) {
      if (key.name === "ctrl+u") this.#send({ type: "close-map" });
      else this.#map?.input(key.name);
    } else if (key.name === "ctrl+k") {
      this.#send({ type: "keyboard", shown: !(model.keyboard.shown ?? this.#page.hasKeyboard) });
    } else {
      const intent = intentOf(key, model);
      if (intent) this.#controls.send(intent, at);
    }
  }

  /** The two lines above the text: a book's chapter, or else the modes. */
  #drawTop(frame: Frame, { round, book, modes }: Model): void {
    const { excerpt, chapter = "" } = round.options;
    if (excerpt) {
      const title = truncate(chapter, frame.width);
      const times = (book?.timeLeft ?? []).map((part) => span(part, Style.muted));
      frame.writeCentred(0, title, Style.accent | Style.bold | Style.verbatim);
      frame.writeCentred(1, joinFitting(times, span(" · ", Style.muted), frame.width));
    } else if (modes) {
      drawModeBar(frame, modes, this.#send);
    }
  }
}
