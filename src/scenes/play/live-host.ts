import type { FlagValues } from "../../contract/flags.ts";
import type { Answers, FileWanted, Form, Question } from "../../contract/form.ts";
import type { Host } from "../../contract/screen.ts";
import type { Advice, Thinking } from "../../engine/bot.ts";
import { type GameEvent, type GameTypes, isRefused, type Refused } from "../../engine/rules.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import type { Clock } from "../../session/clock.ts";
import { localDate } from "../../text/calendar.ts";
import type { Art } from "../../ui/terminal/art.ts";
import { PlayClock } from "./play-clock.ts";
import { Searches } from "./searches.ts";

/** What a host needs from the scene around it. */
export interface Surroundings
  extends Pick<
    Host<GameTypes>,
    "flags" | "animated" | "art" | "ask" | "choose" | "pickFile" | "next" | "restart"
  > {
  happened(events: readonly GameEvent[]): void;
}

/** The host of a game that is being played. */
export class LiveHost implements Host<GameTypes> {
  readonly replaying = false;
  readonly clock: PlayClock;
  readonly searches: Searches;
  readonly #platformClock: Clock;
  readonly flags: FlagValues;
  readonly #play: ActiveMatch;
  readonly #surroundings: Surroundings;

  constructor(play: ActiveMatch, clock: Clock, surroundings: Surroundings) {
    this.clock = new PlayClock(clock);
    this.searches = new Searches(clock);
    this.#platformClock = clock;
    this.flags = surroundings.flags;
    this.#play = play;
    this.#surroundings = surroundings;
  }

  get animated(): boolean {
    return this.#surroundings.animated;
  }

  get options(): unknown {
    return this.#play.match.options;
  }

  get view(): unknown {
    return this.#play.match.view;
  }

  get result(): unknown {
    return this.#play.match.result;
  }

  get events(): readonly GameEvent[] {
    return this.#play.match.events;
  }

  get helped(): boolean {
    return this.#play.match.helped;
  }

  get computerToMove(): boolean {
    return this.#play.seats.computerToMove;
  }

  art(name: string): Art {
    return this.#surroundings.art(name);
  }

  now(): number {
    return this.clock.now();
  }

  play(move: unknown): Refused | undefined {
    return this.#settle(this.#play.match.play(move));
  }

  playComputer(): void {
    this.#settle(this.#play.seats.playBot());
  }

  undo(): Refused | undefined {
    return this.#settle(this.#play.match.apply({ mark: "undo" }));
  }

  save(): void {
    this.#play.paused();
  }

  best(mode: string): number | undefined {
    return this.#play.best(mode);
  }

  digest(): unknown {
    return this.#play.profile().derived?.digest;
  }

  learned(): unknown {
    return this.#play.profile().learned;
  }

  remember(change: (learned: unknown) => unknown): void {
    this.#play.remember(change);
  }

  today(): string {
    return localDate(this.#platformClock.date());
  }

  hint(done: (advice: Advice<unknown> | Refused) => void): void {
    this.think(this.#play.seats.hint(), (advice) => {
      this.#play.changed();
      done(advice);
    });
  }

  think<Answer>(thinking: Thinking<Answer>, done: (answer: Answer) => void): void {
    this.searches.add(thinking, done);
  }

  ask(form: Form, done: (answers: Answers) => void): void {
    this.#surroundings.ask(form, done);
  }

  choose<Answer>(question: Question<Answer>, done: (answer: Answer) => void): void {
    this.#surroundings.choose(question, done);
  }

  pickFile(wanted: FileWanted, done: (path: string) => void): void {
    this.#surroundings.pickFile(wanted, done);
  }

  next(flags?: FlagValues): void {
    this.#surroundings.next(flags);
  }

  restart(options: unknown): void {
    this.#surroundings.restart(options);
  }

  #settle(played: readonly GameEvent[] | Refused): Refused | undefined {
    if (isRefused(played)) return played;
    this.searches.clear();
    this.#play.changed();
    this.#surroundings.happened(played);
    return undefined;
  }
}
