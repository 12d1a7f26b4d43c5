import type { Host, Screen } from "../../../contract/screen.ts";
import { isRefused } from "../../../engine/rules.ts";
import type { Frame, Size } from "../../../ui/frame.ts";
import type { Input } from "../../../ui/input.ts";
import { type Line, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import type { KeyHint } from "../../../ui/widgets.ts";
import type { Values } from "../manifest.ts";
import { planFor } from "../mode.ts";
import { attemptOf } from "../records/attempt-of.ts";
import { whyUnranked } from "../records/honesty.ts";
import { parsePace, passedAt, runOf, timeToPass } from "../records/pace.ts";
import { createResults, type Results } from "../results/results.ts";
import { isSeparator } from "../rules/editing.ts";
import { parseMove } from "../rules/moves.ts";
import type { Typing } from "../rules/rules.ts";
import { secondsOf } from "../rules/score.ts";
import type { State } from "../rules/state.ts";
import { lengthOf } from "../rules/words.ts";
import { type Gauges, readGauges } from "./gauges.ts";
import { keyboardHint } from "./keyboard-hint.ts";
import { LivePage } from "./live-page.ts";
import { arrowFlags } from "./mode-bar.ts";
import { changedFlags, optionsForm } from "./options-form.ts";
import { practiceOptions } from "./practice.ts";

const smallest: Size = { width: 32, height: 8 };
const editingKeys = ["space", "enter", "tab", "backspace", "delete-word"];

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
  #hint: string | undefined;
  #results: Results | undefined;

  constructor(host: Host<Typing>) {
    this.#host = host;
    this.#flags = host.flags as Values;
    this.#page = new LivePage(this.#flags.layout === "over");
    this.#gauges = readGauges(this.#state, 0);
  }

  minimum(): Size {
    return smallest;
  }

  draw(frame: Frame): void {
    const results = this.#finished();
    if (results) {
      results.draw(frame);
      return;
    }
    this.#page.draw(frame, {
      state: this.#state,
      gauges: this.#gauges,
      ghost: this.#ghost(),
      choosing: this.#choosing ? this.#flags : undefined,
      notice: this.#notice(),
    });
  }

  status(): Line {
    const { mode, stopOnError, suddenDeath, pace } = this.#host.options;
    const marks = [
      mode,
      pace && "paced",
      stopOnError && "stop on error",
      suddenDeath && "sudden death",
    ];
    return span(marks.filter(Boolean).join(" · "), Style.muted);
  }

  keys(): readonly KeyHint[] {
    const results = this.#finished();
    const keys: KeyHint[] = [
      [results ? "Enter" : "Ctrl+N", "new"],
      ["Ctrl+R", "again"],
      ["Ctrl+Q", "quit"],
    ];
    if (this.#choosing && planFor(this.#flags).kind !== "own") keys.unshift(["←→", "mode"]);
    if (results?.missedWords.length) keys.splice(2, 0, ["Ctrl+P", "practise missed"]);
    else if (results) keys.push(["F3", "options"]);
    return keys;
  }

  input(input: Input): void {
    if (input.kind === "click") return;
    const over = this.#host.result !== undefined;
    if (input.kind === "paste") {
      if (!over) this.#play("paste");
      return;
    }
    const { name, text } = input;
    const { options } = this.#host;
    if (name === "tab" && (over || !options.code)) this.#host.next();
    else if (name === "ctrl+r") this.#again();
    else if (name === "f3" || name === "ctrl+o") this.#askForOptions();
    else if (name === "f4" || name === "ctrl+p") this.#practise();
    else if (!over && (text !== undefined || editingKeys.includes(name))) this.#play(name);
    else if (this.#choosing) {
      const changes = arrowFlags(this.#flags, name);
      if (changes) this.#host.next(changes);
    }
  }

  happened(): void {
    const state = this.#state;
    const { strokes, startedAt, now } = state;
    if (!strokes || startedAt === undefined) return;
    this.#showAt(
      now - startedAt,
      !strokes.right || isSeparator(strokes.typed) || strokes.count === 1,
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

  /** By way of its text, so that only what a replay can hold is ever played. */
  #play(key: string): void {
    const move = parseMove(`${this.#now()} ${key}`);
    if (!isRefused(move)) this.#host.play(move);
  }

  #showAt(elapsed: number, readNow: boolean): void {
    if (readNow || !sameSecond(elapsed, this.#shownAt)) {
      this.#gauges = readGauges(this.#state, elapsed);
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

  #finished(): Results | undefined {
    const state = this.#state;
    const { result: figures, options } = state;
    if (!figures) return undefined;
    this.#results ??= createResults({
      figures,
      seconds: secondsOf(state),
      attempt: attemptOf(state),
      caption: options.source ?? "",
    });
    return this.#results;
  }

  #askForOptions(): void {
    this.#host.ask(optionsForm(this.#flags), (answers) => {
      const changes = changedFlags(this.#flags, answers);
      if (Object.keys(changes).length > 0) this.#host.next(changes);
      else if (this.#host.result) this.#host.next();
    });
  }

  /** A round that was waiting for a best run to race now races the one just finished. */
  #again(): void {
    const { options, result } = this.#host;
    const isFirstRun = result && !options.pace && parsePace(this.#flags.pace) === "best";
    const pace = isFirstRun && !whyUnranked(this.#state) ? runOf(this.#state) : undefined;
    this.#host.restart(pace ? { ...options, pace, note: undefined } : options);
  }

  #practise(): void {
    const missed = this.#finished()?.missedWords ?? [];
    if (missed.length > 0) this.#host.restart(practiceOptions(this.#host.options, missed));
  }
}
