import type { GameController } from "../../contract/controller.ts";
import { type FlagValues, withFallbacks } from "../../contract/flags.ts";
import type { Host } from "../../contract/host.ts";
import type { Thinking } from "../../engine/bot.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Match } from "../../engine/match.ts";
import { clamp } from "../../engine/numbers.ts";
import {
  type GameEvent,
  type GameTypes,
  isRefused,
  type Refused,
  refuse,
} from "../../engine/rules.ts";
import type { Clock } from "../../session/clock.ts";
import type { Recording } from "../../session/recording.ts";
import { Searches } from "../searches.ts";

const usualDelay = 700;
const watching = refuse("This is a replay.");

/** The milliseconds from the start of a replay to each of its positions. */
function timeline({ game, steps, start }: Recording): number[] {
  const { options } = start();
  const times = [0];
  let previous: unknown;
  for (const step of steps) {
    const move = typeof step === "string" ? game.rules.parseMove(step) : undefined;
    const delay = move === undefined ? undefined : game.replayDelay?.(move, previous, options);
    times.push(itemAt(times, times.length - 1) + (delay ?? usualDelay));
    previous = move ?? previous;
  }
  return times;
}

/** For a view that keeps something of its own beside the game's controller. */
export interface ReplayWatcher {
  /** The game starts from its beginning, with a new controller. */
  began?(game: GameController<GameTypes>, now: () => number): void;
  happened?(events: readonly GameEvent[]): void;
}

/** Holds a recorded match at any of its positions, with the game's own controller. */
export class ReplayHost implements Host<GameTypes> {
  readonly replaying = true;
  readonly searches: Searches;
  readonly flags: FlagValues;
  readonly times: readonly number[];
  match: Match;
  game: GameController<GameTypes>;
  position = 0;
  readonly #recording: Recording;
  readonly #watcher: ReplayWatcher;

  constructor(recording: Recording, clock: Clock, watcher: ReplayWatcher = {}) {
    this.searches = new Searches(clock);
    this.#recording = recording;
    this.#watcher = watcher;
    this.flags = withFallbacks(recording.manifest.flags, {});
    this.times = timeline(recording);
    this.match = recording.start();
    this.game = this.#newController();
  }

  get options(): unknown {
    return this.match.options;
  }

  get helped(): boolean {
    return this.match.helped;
  }

  get view(): unknown {
    return this.match.view;
  }

  get result(): unknown {
    return this.match.result;
  }

  get events(): readonly GameEvent[] {
    return this.match.events;
  }

  /** Rules run only forward, so going back is playing again from the start. */
  seek(wanted: number): void {
    const { steps, start } = this.#recording;
    const target = clamp(wanted, 0, steps.length);
    if (target < this.position) {
      this.position = 0;
      this.match = start();
      this.searches.clear();
      this.game = this.#newController();
    }
    while (this.position < target) {
      const played = this.match.apply(itemAt(steps, this.position));
      this.position += 1;
      this.searches.clear();
      if (isRefused(played)) continue;
      this.game.happened?.(played);
      this.#watcher.happened?.(played);
    }
  }

  now(): number {
    return itemAt(this.times, this.position);
  }

  think<Answer>(thinking: Thinking<Answer>, done: (answer: Answer) => void): void {
    this.searches.add(thinking, done);
  }

  play(): Refused {
    return watching;
  }

  #newController(): GameController<GameTypes> {
    const game = this.#recording.game.controller(this);
    this.#watcher.began?.(game, () => this.now());
    return game;
  }
}
