import { InputError } from "./input-error.ts";
import { seededRandom } from "./random.ts";
import { type GameTypes, isRefused, type Refused, type Rules, refuse } from "./rules.ts";

/** An accepted move as text, or a mark of help. */
export type LogEntry = string | { readonly mark: "hint" | "undo" };

/** Keeps an endless stream of moves from filling the memory. */
const longestLog = 1_000_000;

/** Refuses to add to a log of this length. */
export function checkLogLength(length: number): void {
  if (length >= longestLog) {
    throw new InputError("The game has reached the limit of 1,000,000 moves.");
  }
}

const gameOver = refuse("The game is over.");

/** One played game: its options, its seed and its log. All else follows from those. */
export class Match<T extends GameTypes = GameTypes> {
  readonly rules: Rules<T>;
  readonly options: T["options"];
  readonly seed: string;
  readonly #log: LogEntry[] = [];
  readonly #events: T["event"][] = [];
  readonly #earlier: { state: T["state"]; eventCount: number }[] = [];
  #state: T["state"];
  #view: T["view"] | undefined;
  #moveCount = 0;
  #helped = false;

  /** `start` is the first state of another match with these options and this seed, if one is at hand. */
  constructor(rules: Rules<T>, options: T["options"], seed: string, start?: T["state"]) {
    this.rules = rules;
    this.options = options;
    this.seed = seed;
    this.#state = start ?? rules.start(options, seededRandom(seed, "start"));
  }

  get state(): T["state"] {
    return this.#state;
  }

  get view(): T["view"] {
    this.#view ??= this.rules.view(this.#state);
    return this.#view;
  }

  get result(): T["result"] | undefined {
    return this.rules.result(this.#state);
  }

  get over(): boolean {
    return this.result !== undefined;
  }

  get log(): readonly LogEntry[] {
    return this.#log;
  }

  /** The events of every move that stands, oldest first. */
  get events(): readonly T["event"][] {
    return this.#events;
  }

  /** Whether a hint or an undo was taken. */
  get helped(): boolean {
    return this.#helped;
  }

  play(move: T["move"]): readonly T["event"][] | Refused {
    if (this.over) return gameOver;
    // A stream for each move, so that neither a refusal nor an undo shifts later numbers.
    const random = seededRandom(this.seed, `move ${this.#moveCount}`);
    const played = this.rules.play(this.#state, move, random);
    if (isRefused(played)) return played;
    if (this.rules.undoable) {
      this.#earlier.push({ state: this.#state, eventCount: this.#events.length });
    }
    this.#enter(played.state, 1);
    for (const event of played.events) this.#events.push(event);
    this.#note(this.rules.formatMove(move));
    return played.events;
  }

  /** Plays a move written as text, or a mark from a log. */
  apply(entry: LogEntry): readonly T["event"][] | Refused {
    if (this.over) return gameOver;
    if (typeof entry === "string") {
      const move = this.rules.parseMove(entry, this.#state);
      return isRefused(move) ? move : this.play(move);
    }
    if (entry.mark === "undo") {
      const earlier = this.#earlier.pop();
      if (!earlier) return refuse("There is no move to undo.");
      this.#enter(earlier.state, -1);
      this.#events.length = earlier.eventCount;
    }
    this.#helped = true;
    this.#note(entry);
    return [];
  }

  #note(entry: LogEntry): void {
    checkLogLength(this.#log.length);
    this.#log.push(entry);
  }

  #enter(state: T["state"], moves: number): void {
    this.#state = state;
    this.#view = undefined;
    this.#moveCount += moves;
  }
}
