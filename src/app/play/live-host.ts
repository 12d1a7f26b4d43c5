import type { FlagValues } from "../../contract/flags.ts";
import type {
  Asking,
  Assistance,
  Computers,
  Host,
  OwnRecords,
  Rounds,
} from "../../contract/host.ts";
import type { Thinking } from "../../engine/bot.ts";
import { type GameEvent, type GameTypes, isRefused, type Refused } from "../../engine/rules.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import type { Clock } from "../../session/clock.ts";
import { localDate } from "../../text/calendar.ts";
import { Searches } from "../searches.ts";

/** What a host needs from the round's controller. */
export interface Surroundings {
  readonly flags: FlagValues;
  readonly asking: Asking;
  readonly rounds: Rounds<GameTypes>;
  now(): number;
  happened(events: readonly GameEvent[]): void;
}

function ownRecords(play: ActiveMatch, clock: Clock): OwnRecords {
  return {
    best: (mode) => play.best(mode),
    digest: () => play.digest(),
    learned: () => play.learned(),
    sharedLearned: () => play.sharedLearned(),
    remember: (change) => play.remember(change),
    save: () => play.paused(),
    today: () => localDate(clock.date()),
  };
}

/** The host of a game that is being played. */
export class LiveHost implements Host<GameTypes> {
  readonly replaying = false;
  readonly searches: Searches;
  readonly flags: FlagValues;
  readonly computers: Computers;
  readonly assistance: Assistance<GameTypes>;
  readonly records: OwnRecords;
  readonly asking: Asking;
  readonly rounds: Rounds<GameTypes> | undefined;
  readonly #play: ActiveMatch;
  readonly #surroundings: Surroundings;

  constructor(play: ActiveMatch, clock: Clock, surroundings: Surroundings) {
    this.#play = play;
    this.#surroundings = surroundings;
    this.searches = new Searches(clock);
    this.flags = surroundings.flags;
    this.asking = surroundings.asking;
    // Homework has one way on, which is the task's next try.
    this.rounds = play.set ? undefined : surroundings.rounds;
    this.records = ownRecords(play, clock);
    this.computers = {
      get toMove() {
        return play.seats.computerToMove;
      },
      play: () => this.#settle(play.seats.playBot()),
    };
    this.assistance = {
      undo: () => this.#settle(play.match.apply({ mark: "undo" })),
      hint: (done) =>
        this.think(play.seats.hint(), (advice) => {
          play.changed();
          done(advice);
        }),
    };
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

  get aside(): unknown {
    return this.#play.aside;
  }

  get helped(): boolean {
    return this.#play.match.helped;
  }

  now(): number {
    return this.#surroundings.now();
  }

  play(move: unknown): Refused | undefined {
    return this.#settle(this.#play.match.play(move));
  }

  think<Answer>(thinking: Thinking<Answer>, done: (answer: Answer) => void): void {
    this.searches.add(thinking, done);
  }

  #settle(played: readonly GameEvent[] | Refused): Refused | undefined {
    if (isRefused(played)) return played;
    this.searches.clear();
    this.#play.changed();
    this.#surroundings.happened(played);
    return undefined;
  }
}
