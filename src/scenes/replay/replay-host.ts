import { type FlagValues, withFallbacks } from "../../contract/flags.ts";
import type { Host, Screen } from "../../contract/screen.ts";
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
import { localDate } from "../../text/calendar.ts";
import type { Art } from "../../ui/terminal/art.ts";
import { Searches } from "../play/searches.ts";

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

/** Holds a recorded match at any of its positions, with the game's own screen to draw it. */
export class ReplayHost implements Host<GameTypes> {
  readonly replaying = true;
  readonly computerToMove = false;
  readonly animated = false;
  readonly art: (name: string) => Art;
  readonly searches: Searches;
  readonly #clock: Clock;
  readonly flags: FlagValues;
  readonly times: readonly number[];
  match: Match;
  screen: Screen<GameTypes>;
  position = 0;
  readonly #recording: Recording;

  constructor(recording: Recording, clock: Clock, art: (name: string) => Art) {
    this.art = art;
    this.#clock = clock;
    this.searches = new Searches(clock);
    this.#recording = recording;
    this.flags = withFallbacks(recording.manifest.flags, {});
    this.times = timeline(recording);
    this.match = recording.start();
    this.screen = recording.game.screen(this);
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
    const { game, steps, start } = this.#recording;
    const target = clamp(wanted, 0, steps.length);
    if (target < this.position) {
      this.position = 0;
      this.match = start();
      this.searches.clear();
      this.screen = game.screen(this);
    }
    while (this.position < target) {
      const played = this.match.apply(itemAt(steps, this.position));
      this.position += 1;
      this.searches.clear();
      if (!isRefused(played)) this.screen.happened?.(played);
    }
  }

  now(): number {
    return itemAt(this.times, this.position);
  }

  think<Answer>(thinking: Thinking<Answer>, done: (answer: Answer) => void): void {
    this.searches.add(thinking, done);
  }

  // A replay is only watched: what would change the game does nothing.
  play = (): Refused => watching;
  undo = (): Refused => watching;
  playComputer = () => {};
  save = () => {};
  best = () => undefined;
  hint = () => {};
  digest = () => undefined;
  learned = () => undefined;
  remember = () => {};
  today = () => localDate(this.#clock.date());
  choose = () => {};
  pickFile = () => {};
  ask = () => {};
  next = () => {};
  restart = () => {};
}
