import type { Host } from "../../../contract/host.ts";
import { isRefused } from "../../../engine/rules.ts";
import { Emulation } from "../keyboard/emulation.ts";
import { layoutOf } from "../keyboard/layouts.ts";
import { passedAt, timeToPass } from "../records/pace.ts";
import { isSeparator } from "../rules/editing.ts";
import { parseMove } from "../rules/moves.ts";
import type { Typing } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { lengthOf } from "../rules/words.ts";
import { type Gauges, readGauges } from "./gauges.ts";
import type { KeyIntent } from "./intent.ts";
import { type LessonGoal, lessonGoal } from "./lesson-goal.ts";
import { keyboardHint, type Notice, roundNotice } from "./notices.ts";

const editingKeys = ["enter", "tab", "backspace", "delete-word"];

function wholeSeconds(milliseconds: number): number {
  return Math.floor(milliseconds / 1000);
}

/** The round while it is typed: it plays the keys, counts down, and moves the gauges and the ghost. */
export class LiveRound {
  /** Read after a word, a slip or a second, so that most keys paint one character and no more. */
  gauges: Gauges;
  goal: LessonGoal | undefined;
  readonly #host: Host<Typing>;
  readonly #emulation: Emulation | undefined;
  /** The round's clock at the last move or wake-up. All that is shown is shown for this moment. */
  #shownAt = 0;
  #hint: Notice | undefined;

  constructor(host: Host<Typing>) {
    const { keyboard } = host.options;
    this.#host = host;
    this.#emulation = keyboard?.emulated ? new Emulation(layoutOf(keyboard)) : undefined;
    this.gauges = this.#readGauges(0);
    this.goal = this.#readGoal();
  }

  get ghost(): number | undefined {
    const { options, words } = this.#state;
    return options.pace && passedAt(options.pace, this.#shownAt, lengthOf(words));
  }

  get notice(): Notice | undefined {
    return this.#hint ?? roundNotice(this.#state);
  }

  send(intent: KeyIntent, at: number): void {
    for (const key of this.#keysOf(intent)) this.#play(key, at);
  }

  happened(): void {
    const state = this.#state;
    const { strokes, startedAt, now, input } = state;
    if (!strokes || startedAt === undefined) return;
    const endsWord = isSeparator(strokes.typed) || input?.ends === true;
    this.#showAt(now - startedAt, !strokes.right || endsWord || !strokes.before);
    if (!strokes.right) this.#hint = keyboardHint(state) ?? this.#hint;
    else if (!isSeparator(strokes.typed)) this.#hint = undefined;
  }

  wakeAt(): number | undefined {
    const { startedAt, result, options, words } = this.#state;
    if (startedAt === undefined || result) return undefined;
    const { ghost } = this;
    const moves = options.pace && ghost !== undefined && ghost < lengthOf(words);
    const due = Math.min(
      moves ? Math.ceil(timeToPass(options.pace, ghost + 1)) : Infinity,
      options.time === undefined ? Infinity : (wholeSeconds(this.#shownAt) + 1) * 1000,
    );
    return due === Infinity ? undefined : startedAt + due;
  }

  wake(now: number): void {
    const { startedAt = 0, options } = this.#state;
    const elapsed = Math.round(now) - startedAt;
    const second = wholeSeconds(elapsed);
    // Each second of a countdown is a move, so that a replay counts down too.
    const ticks = options.time !== undefined && second > wholeSeconds(this.#shownAt);
    if (ticks) this.#play("tick", startedAt + second * 1000);
    this.#showAt(Math.max(elapsed, this.#shownAt), false);
  }

  paused(): void {
    if (this.#state.phase === "typing") this.#play("pause", this.#host.now());
  }

  get #state(): State {
    return this.#host.view.round;
  }

  /** The keys of the rules that an intent stands for. */
  #keysOf(intent: KeyIntent): string[] {
    const emulation = this.#emulation;
    if (intent.type === "paste") return ["paste"];
    const { key } = intent;
    if (intent.type === "alt") return [emulation?.withAlt(key) ?? []].flat();
    if (!emulation) return [key];
    if (editingKeys.includes(key)) return emulation.dropAccent() ? [] : [key];
    return emulation.type(key === "space" ? " " : key);
  }

  /** By way of its text, so that only what a replay can hold is ever played. */
  #play(key: string, at: number): void {
    const { now, result } = this.#state;
    // A key may be handled after a tick that is later than itself.
    const move = parseMove(`${Math.max(now, Math.round(at))} ${key}`);
    if (!result && !isRefused(move)) this.#host.play(move);
  }

  #showAt(elapsed: number, readNow: boolean): void {
    if (readNow || wholeSeconds(elapsed) !== wholeSeconds(this.#shownAt)) {
      this.gauges = this.#readGauges(elapsed);
      this.goal = this.#readGoal();
    }
    this.#shownAt = elapsed;
  }

  #readGauges(elapsed: number): Gauges {
    const gauges = readGauges(this.#state, elapsed);
    return this.#host.flags["hide-speed"] ? { ...gauges, speed: undefined } : gauges;
  }

  #readGoal(): LessonGoal | undefined {
    const { lesson } = this.#host.options;
    const [wpm, accuracy] = [Number(this.gauges.speed), Number(this.gauges.accuracy)];
    const pace = Number.isNaN(wpm) ? undefined : { wpm, accuracy };
    return lesson && lessonGoal(lesson, this.#state, pace);
  }
}
