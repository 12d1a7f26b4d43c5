import type { Host, Screen } from "../../../contract/screen.ts";
import { isRefused } from "../../../engine/rules.ts";
import { truncate } from "../../../text/layout.ts";
import type { Frame, Size } from "../../../ui/frame.ts";
import type { Input, Key } from "../../../ui/input.ts";
import { type Line, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import type { KeyHint } from "../../../ui/widgets.ts";
import { BookControls } from "../books/book-controls.ts";
import { LessonPanel } from "../course/lesson-panel.ts";
import { Emulation } from "../keyboard/emulation.ts";
import { Guide } from "../keyboard/guide.ts";
import { layoutOf } from "../keyboard/layouts.ts";
import { withShown } from "../keyboard/visibility.ts";
import type { Values } from "../manifest.ts";
import { planFor } from "../mode.ts";
import { recentSpeed } from "../records/digest.ts";
import { whyUnranked } from "../records/honesty.ts";
import { parsePace, passedAt, runOf, timeToPass } from "../records/pace.ts";
import { type RoundResults, resultsFor } from "../results/round-results.ts";
import { isSeparator } from "../rules/editing.ts";
import { parseMove } from "../rules/moves.ts";
import type { Options } from "../rules/options.ts";
import type { Typing } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { lengthOf } from "../rules/words.ts";
import { CourseControls } from "./course-controls.ts";
import { type Gauges, readGauges } from "./gauges.ts";
import { keyboardHint } from "./keyboard-hint.ts";
import { LivePage } from "./live-page.ts";
import { arrowFlags, drawModeBar } from "./mode-bar.ts";
import { changedFlags, optionsForm } from "./options-form.ts";
import { drillFlags, practiceOptions } from "./practice.ts";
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
  readonly #books: BookControls;
  readonly #course: CourseControls;
  readonly #panel: LessonPanel | undefined;
  readonly #emulation: Emulation | undefined;
  #guide: Guide | undefined;
  #results: RoundResults | undefined;

  constructor(host: Host<Typing>) {
    const { lesson, keyboard = { name: "qwerty" } } = host.options;
    this.#host = host;
    this.#flags = host.flags as Values;
    this.#books = new BookControls(host, () => recentSpeed(host.digest()));
    this.#course = new CourseControls(host);
    this.#panel = lesson && new LessonPanel(lesson);
    this.#emulation = keyboard.emulated ? new Emulation(layoutOf(keyboard)) : undefined;
    this.#page = new LivePage({
      over: this.#flags.layout === "over",
      panel: this.#panel,
      guide: () => (this.#guide ??= new Guide(layoutOf(keyboard), lesson?.taught)),
      keyboard: keyboard.shown,
    });
    this.#gauges = this.#readGauges(0);
  }

  minimum(): Size {
    return smallest;
  }

  draw(frame: Frame): void {
    this.#deletedAt = undefined;
    const whole = this.#course.map ?? this.#finished();
    if (whole) {
      whole.draw(frame);
      return;
    }
    this.#page.draw(frame, {
      state: this.#state,
      gauges: this.#gauges,
      ghost: this.#ghost(),
      drawTop: (top) => this.#drawTop(top),
      notice: this.#notice(),
      tip: this.#choosing && this.#host.options.newcomer ? courseTip : undefined,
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
    if (this.#course.map) return this.#course.mapKeys;
    const results = this.#finished();
    const again: KeyHint = ["Ctrl+R", "again"];
    const quit: KeyHint = ["Ctrl+Q", "quit"];
    const keys = [...this.#books.keys()];
    if (!results) {
      if (this.#choosing && planFor(this.#flags).kind !== "own") keys.push(["←→", "mode"]);
      return [...keys, ["Ctrl+N", "new"], again, quit];
    }
    if (this.#host.options.lesson) {
      return [["Enter", results.passed ? "go on" : "try again"], ["Ctrl+U", "map"], again, quit];
    }
    keys.push(["Enter", "new"], again);
    if (results.missedWords.length > 0) keys.push(["Ctrl+P", "practise missed"]);
    return [...keys, quit, ["Ctrl+O", "options"]];
  }

  input(input: Input): void {
    if (input.kind === "click") return;
    const over = this.#host.result !== undefined;
    if (input.kind === "paste") {
      if (!over && !this.#course.map) this.#play("paste");
      return;
    }
    const { name } = input;
    if (this.#course.input(name, this.#choosing) || this.#books.input(name)) return;
    if (name === "tab" && (over || !this.#host.options.code)) this.#host.next();
    else if (name === "ctrl+r") this.#again();
    else if (name === "f3" || name === "ctrl+o") this.#askForOptions();
    else if (name === "f4" || name === "ctrl+p") this.#practise();
    else if (name === "ctrl+d") this.#drill();
    else if (name === "ctrl+k") this.#switchKeyboard();
    else if (!over) this.#type(input);
  }

  timed(): boolean {
    return this.#state.phase === "typing";
  }

  happened(): void {
    this.#books.happened();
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

  /** Whether the round has yet to begin, so that changing the mode loses nothing. */
  get #choosing(): boolean {
    const { replaying, options } = this.#host;
    return this.#state.phase === "ready" && !replaying && !options.practice;
  }

  #now(): number {
    return Math.round(this.#host.now());
  }

  #type(key: Key): void {
    const typed = typedKeys(key, this.#emulation);
    for (const each of typed ?? []) if (!this.#host.result) this.#play(each);
    const changes = !typed && this.#choosing && arrowFlags(this.#flags, key.name);
    if (changes) this.#host.next(changes);
  }

  #drawTop(frame: Frame): void {
    const { excerpt, chapter = "" } = this.#host.options;
    if (excerpt) {
      frame.writeCentred(
        0,
        truncate(chapter, frame.width),
        Style.accent | Style.bold | Style.verbatim,
      );
      frame.writeCentred(1, this.#books.timeLeft(frame.width) ?? "");
    } else if (this.#choosing) {
      drawModeBar(frame, this.#flags, (changes) => this.#host.next(changes));
    }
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
    if (paused) return "This round was paused, so it sets no record.";
    return phase === "ready" ? options.note : undefined;
  }

  #finished(): RoundResults | undefined {
    const figures = this.#state.result;
    if (figures) this.#results ??= resultsFor(this.#host, figures);
    return this.#results;
  }

  #askForOptions(): void {
    this.#host.ask(optionsForm(this.#flags), (answers) => {
      const changes = changedFlags(this.#flags, answers);
      // Another keyboard or language has another course, in which the place is found afresh.
      const isSameCourse = !["mode", "keyboard", "language"].some((name) => name in changes);
      const place =
        isSameCourse && !this.#host.result ? this.#course.staying : this.#course.leaving;
      if (Object.keys(changes).length > 0) this.#host.next({ ...place, ...changes });
      else if (this.#host.result) this.#host.next();
    });
  }

  #switchKeyboard(): void {
    const shown = !this.#page.showsKeyboard;
    this.#page.showKeyboard(shown);
    const inLesson = this.#host.options.lesson !== undefined;
    this.#host.remember((learned) => withShown(learned, inLesson, shown));
  }

  /** The round's options for typing it again, with the keyboard as it is now. */
  get #repeated(): Options {
    const { options } = this.#host;
    const { keyboard, lesson } = options;
    return {
      ...options,
      keyboard: keyboard && { ...keyboard, shown: this.#page.keyboardChoice },
      lesson: lesson && { ...lesson, map: undefined },
    };
  }

  /** A round that was waiting for a best run to race now races the one just finished. */
  #again(): void {
    const options = this.#repeated;
    const isFirstRun = this.#host.result && !options.pace && parsePace(this.#flags.pace) === "best";
    const pace = isFirstRun && !whyUnranked(this.#state) ? runOf(this.#state) : undefined;
    this.#host.restart(pace ? { ...options, pace, note: undefined } : options);
  }

  #practise(): void {
    const missed = this.#finished()?.missedWords ?? [];
    if (missed.length === 0 || this.#host.options.lesson) return;
    this.#host.restart(practiceOptions(this.#repeated, missed));
  }

  #drill(): void {
    const weak = this.#finished()?.weak ?? [];
    if (weak.length > 0) this.#host.next(drillFlags(weak, this.#host.learned()));
  }
}
