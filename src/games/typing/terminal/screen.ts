import { isRefused } from "../../../engine/rules.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Input } from "../../../ui/terminal/input.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host, Screen } from "../../../ui/terminal/undivided.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import { keyboardHint } from "../controls/keyboard-hint.ts";
import { Emulation } from "../keyboard/emulation.ts";
import { layoutOf } from "../keyboard/layouts.ts";
import type { Values } from "../manifest.ts";
import { passedAt, timeToPass } from "../records/pace.ts";
import { type RoundResults, resultsFor } from "../results/round-results.ts";
import { isSeparator } from "../rules/editing.ts";
import { parseMove } from "../rules/moves.ts";
import type { Typing } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { lengthOf } from "../rules/words.ts";
import { type Gauges, readGauges } from "./gauges.ts";
import { Guide } from "./keyboard/guide.ts";
import { LessonPanel } from "./lesson-panel.ts";
import { LivePage } from "./live-page.ts";
import { RoundControls } from "./round-controls.ts";
import { typedKeys } from "./typed-keys.ts";

const smallest: Size = { width: 32, height: 8 };
const courseTip: Line = [
  span("New to touch typing? ", Style.accent),
  span("Ctrl+U", Style.bold),
  span(" starts the course.", Style.accent),
];

function sameSecond(one: number, other: number): boolean {
  return Math.floor(one / 1000) === Math.floor(other / 1000);
}

export class TypingScreen implements Screen<Typing> {
  readonly #host: Host<Typing>;
  readonly #flags: Values;
  readonly #page: LivePage;
  /** Read after a word, a slip or a second, so that most keys paint one character and no more. */
  #gauges: Gauges;
  /** The round's clock at the last move or wake-up. All that is drawn is drawn for this moment. */
  #shownAt = 0;
  /**
   * The time of a Backspace that has not been painted yet. A key that comes with it gets that time
   * too, so that an input method's rewrite is seen as one however busy the machine is.
   */
  #deletedAt: number | undefined;
  #hint: string | undefined;
  readonly #controls: RoundControls;
  readonly #panel: LessonPanel | undefined;
  readonly #emulation: Emulation | undefined;
  #guide: Guide | undefined;
  #results: RoundResults | undefined;

  constructor(host: Host<Typing>) {
    const { lesson, keyboard = { name: "qwerty" } } = host.options;
    this.#host = host;
    this.#flags = host.flags as Values;
    this.#panel = lesson && new LessonPanel(lesson);
    this.#emulation = keyboard.emulated ? new Emulation(layoutOf(keyboard)) : undefined;
    this.#page = new LivePage({
      over: this.#flags.layout === "over",
      panel: this.#panel,
      guide: () => (this.#guide ??= new Guide(layoutOf(keyboard), lesson?.taught)),
      keyboard: keyboard.shown,
    });
    this.#controls = new RoundControls(host, this.#page);
    this.#gauges = this.#readGauges(0);
  }

  minimum(): Size {
    return smallest;
  }

  draw(frame: Frame): void {
    this.#deletedAt = undefined;
    const whole = this.#controls.map ?? this.#finished();
    if (whole) {
      whole.draw(frame);
      return;
    }
    this.#page.draw(frame, {
      state: this.#state,
      gauges: this.#gauges,
      ghost: this.#ghost(),
      drawTop: (top) => this.#controls.drawTop(top),
      notice: this.#notice(),
      tip: this.#controls.choosing && this.#host.options.newcomer ? courseTip : undefined,
    });
  }

  status(): Line {
    const { mode, stopOnError, suddenDeath, pace, keyboard } = this.#host.options;
    const marks = [
      mode,
      keyboard?.emulated && "emulated",
      pace && "paced",
      stopOnError && "stop on error",
      suddenDeath && "sudden death",
    ];
    return span(marks.filter(Boolean).join(" · "), Style.muted);
  }

  keys(): readonly KeyHint[] {
    return this.#controls.keys(this.#finished());
  }

  input(input: Input): void {
    if (input.kind === "paste" && !this.#host.result && !this.#controls.map) this.#play("paste");
    if (input.kind !== "key" || this.#controls.input(input.name, this.#finished())) return;
    for (const key of typedKeys(input, this.#emulation)) {
      if (!this.#host.result) this.#play(key);
    }
  }

  timed(): boolean {
    return this.#state.phase === "typing";
  }

  fellShort(): boolean {
    return this.#host.options.lesson !== undefined && this.#finished()?.passed === false;
  }

  happened(): void {
    this.#controls.happened();
    const state = this.#state;
    const { strokes, startedAt, now } = state;
    if (!strokes || startedAt === undefined) return;
    this.#showAt(
      now - startedAt,
      !strokes.right || isSeparator(strokes.typed) || state.input?.ends === true || !strokes.before,
    );
    if (!strokes.right) this.#hint = keyboardHint(state) ?? this.#hint;
    else if (!isSeparator(strokes.typed)) this.#hint = undefined;
  }

  wakeAt(): number | undefined {
    const { startedAt, result, options, words } = this.#state;
    if (startedAt === undefined || result) return undefined;
    const ghost = this.#ghost();
    const moves = options.pace && ghost !== undefined && ghost < lengthOf(words);
    const due = Math.min(
      moves ? Math.ceil(timeToPass(options.pace, ghost + 1)) : Infinity,
      options.time === undefined ? Infinity : (Math.floor(this.#shownAt / 1000) + 1) * 1000,
    );
    return due === Infinity ? undefined : startedAt + due;
  }

  wake(): void {
    const { startedAt = 0, options } = this.#state;
    const elapsed = this.#now() - startedAt;
    // Each second of a countdown is a move, so that a replay counts down too.
    if (options.time !== undefined && !sameSecond(elapsed, this.#shownAt)) this.#play("tick");
    else this.#showAt(elapsed, false);
  }

  paused(): void {
    if (this.#state.phase === "typing") this.#play("pause");
  }

  get #state(): State {
    return this.#host.view.round;
  }

  #now(): number {
    return Math.round(this.#host.now());
  }

  #readGauges(elapsed: number): Gauges {
    const gauges = readGauges(this.#state, elapsed);
    return this.#flags["hide-speed"] ? { ...gauges, speed: undefined } : gauges;
  }

  /** By way of its text, so that only what a replay can hold is ever played. */
  #play(key: string): void {
    const at = key === "tick" ? this.#now() : (this.#deletedAt ?? this.#now());
    this.#deletedAt = key === "backspace" ? at : undefined;
    const move = parseMove(`${at} ${key}`);
    if (!isRefused(move)) this.#host.play(move);
  }

  #showAt(elapsed: number, readNow: boolean): void {
    if (readNow || !sameSecond(elapsed, this.#shownAt)) {
      this.#gauges = this.#readGauges(elapsed);
      const [wpm, accuracy] = [Number(this.#gauges.speed), Number(this.#gauges.accuracy)];
      this.#panel?.follow(this.#state, Number.isNaN(wpm) ? undefined : { wpm, accuracy });
    }
    this.#shownAt = elapsed;
  }

  #ghost(): number | undefined {
    const { options, words } = this.#state;
    return options.pace && passedAt(options.pace, this.#shownAt, lengthOf(words));
  }

  #notice(): string | undefined {
    const { pasted, paused, phase, options } = this.#state;
    if (this.#hint !== undefined) return this.#hint;
    if (pasted) return "Paste ignored. This round sets no record.";
    if (paused && !options.lesson) return "This round was paused, so it sets no record.";
    return phase === "ready" ? options.note : undefined;
  }

  #finished(): RoundResults | undefined {
    const figures = this.#state.result;
    if (figures) this.#results ??= resultsFor(this.#host, figures);
    return this.#results;
  }
}
