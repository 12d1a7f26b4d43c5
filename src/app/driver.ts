import type { Command, Controller, Controls } from "../contract/controller.ts";
import type { Clock } from "../session/clock.ts";
import { PlayClock } from "./play-clock.ts";

/** What a driver gives the controller that it runs. */
export interface Driving {
  /** Milliseconds on the controller's clock, which stands still during a pause. */
  now(): number;
  /** To be called after a change that no intent or wake-up made, such as a dialog's answer. */
  changed(): void;
}

/** Runs a controller for either view: it keeps its clock, wakes it, and says when it has changed. */
export class Driver<
  Model,
  Intent,
  Driven extends Controller<Model, Intent> = Controller<Model, Intent>,
> implements Controls<Model, Intent>
{
  readonly controller: Driven;
  readonly #clock: Clock;
  readonly #time: PlayClock;
  readonly #listeners = new Set<() => void>();
  #running = false;
  #timer: { readonly due: number; cancel(): void } | undefined;

  /** The clock stands still until `setRunning`. */
  constructor(clock: Clock, make: (driving: Driving) => Driven & Controller<Model, Intent>) {
    this.#clock = clock;
    this.#time = new PlayClock(clock);
    this.controller = make({ now: () => this.now(), changed: () => this.changed() });
  }

  get running(): boolean {
    return this.#running;
  }

  now(): number {
    return this.#time.now();
  }

  /** When, by `Clock.now`, the controller's clock will show a time if it keeps running. */
  realTime(time: number): number {
    return this.#time.realTime(time);
  }

  /** The controller's time for an input that came at a time of `Clock.now`. */
  timeOf(realTime: number): number {
    return this.#time.timeAt(realTime);
  }

  model(): Model {
    return this.controller.model();
  }

  commands(): readonly Command<Intent>[] {
    return this.controller.commands();
  }

  send(intent: Intent, at = this.now()): void {
    this.controller.send(intent, at);
    this.changed();
  }

  setRunning(running: boolean): void {
    if (running === this.#running) return;
    this.#running = running;
    this.#time.setRunning(running);
    if (!running) this.controller.paused?.();
    this.changed();
  }

  /** Calls a listener after each change, until the function that is returned is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(): void {
    this.#schedule();
    for (const listener of this.#listeners) listener();
  }

  #schedule(): void {
    const due = this.#running ? this.controller.wakeAt?.() : undefined;
    if (due === this.#timer?.due) return;
    this.#timer?.cancel();
    this.#timer = undefined;
    if (due === undefined) return;
    const delay = Math.max(0, Math.ceil(due - this.now()));
    this.#timer = { due, cancel: this.#clock.after(delay, () => this.#wake(due)) };
  }

  #wake(due: number): void {
    this.#timer = undefined;
    const now = this.now();
    // A timer may fire a fraction early, and is then set again.
    if (now >= due) this.controller.wake?.(now);
    this.changed();
  }
}
