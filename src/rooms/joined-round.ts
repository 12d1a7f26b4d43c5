import { InputError } from "../engine/input-error.ts";
import { Match } from "../engine/match.ts";
import { type GameEvent, isRefused, type Refused, refuse } from "../engine/rules.ts";
import type { Clock } from "../session/clock.ts";
import { mostMovesARound } from "./limits.ts";
import type { Lane, Message } from "./messages.ts";
import type { RoomGame } from "./room-game.ts";

/** A clock that is behind the host's by more than this has stood still. */
const longestLag = 500;

/** A change to a player's view. */
export interface Change {
  readonly events: readonly GameEvent[];
  /** Whether it answers a move of the player's own. */
  readonly own: boolean;
  readonly error?: string | undefined;
}

/** A round as one member sees it. All that the host sent has been checked. */
export class JoinedRound {
  readonly inRoom = true;
  readonly number: number;
  readonly roomGame: RoomGame;
  readonly seated: boolean;
  readonly options: unknown;
  readonly resultId: string | undefined;
  /** By their members' ids. */
  readonly lanes = new Map<number, Lane>();
  /** Moves that were made here since `#movesBefore`, to send again after a lost connection. */
  readonly #moves: string[] = [];
  readonly #movesBefore: number;
  /** The player's own copy of the match, in a game without secrets. */
  readonly #copy: Match | undefined;
  readonly #clock: Clock;
  #startedAt: number;
  /** How many of `#moves` the host has answered, in a game with secrets. */
  #answered = 0;
  #shown: { view: unknown; events: GameEvent[]; result?: unknown } | undefined;
  #toMove = false;

  constructor(message: Message<"round">, roomGame: RoomGame, clock: Clock) {
    const { game, rules } = roomGame;
    this.number = message.round;
    this.roomGame = roomGame;
    this.seated = message.seated;
    this.resultId = message.resultId;
    this.options = game.checkOptions(message.options);
    this.#movesBefore = message.received;
    this.#clock = clock;
    this.#startedAt = clock.now() - message.elapsed;
    if (rules.play.kind === "open") {
      const { seed = "", log = [] } = message.open ?? {};
      this.#copy = new Match(game.rules, this.options, seed);
      for (const move of log) this.#copy.apply(move);
    }
    this.#take(message);
  }

  /** Undefined for one who watches a race with secrets. */
  get view(): unknown {
    return (this.#copy ?? this.#shown)?.view;
  }

  get events(): readonly GameEvent[] {
    return (this.#copy ?? this.#shown)?.events ?? [];
  }

  /** As JSON to print. A screen gets its result from the replay, which the rules have borne out. */
  get result(): unknown {
    return (this.#copy ?? this.#shown)?.result;
  }

  /** Whether the room waits for a move from this member. */
  get toMove(): boolean {
    return this.#toMove && !this.#copy?.over;
  }

  /** Whether this player has done their part of a race. */
  get isFinished(): boolean {
    return this.seated && !this.toMove && !this.roomGame.rules.table;
  }

  /** Milliseconds since the start. Nothing pauses a round that others are playing. */
  now(): number {
    return this.#clock.now() - this.#startedAt;
  }

  /** The match, if this player has finished their own copy of it. */
  get finishedCopy(): Match | undefined {
    return this.#copy?.over ? this.#copy : undefined;
  }

  /** Puts the clock forward to the host's, if it stood still while the machine slept. */
  setClock(elapsed: number): void {
    if (elapsed - this.now() > longestLag) this.#startedAt = this.#clock.now() - elapsed;
  }

  /** Takes the round as the host has it. It gives the moves that the host lacks, and what was missed here. */
  catchUp(message: Message<"round">): { unsent: string[]; missed: Change | undefined } {
    const eventsBefore = this.events.length;
    const arrived = Math.max(0, message.received - this.#movesBefore);
    const own = !this.#copy && arrived > this.#answered;
    this.#answered = arrived;
    this.#take(message);
    const events = this.events.slice(eventsBefore);
    const missed = own || events.length > 0 ? { events, own } : undefined;
    return { unsent: this.#moves.slice(arrived), missed };
  }

  /** Notes a move that is to be sent. In an open game it is played at once, and its change given. */
  play(move: string): Change | Refused | undefined {
    if (!this.seated) return refuse("You are watching this round.");
    const played = this.#copy?.apply(move);
    if (isRefused(played)) return played;
    this.#moves.push(move);
    return played && { events: played, own: true };
  }

  show(message: Message<"view">): Change {
    const { view, events, result } = this.#checked(message);
    const before = this.#shown?.events ?? [];
    if (before.length > 10 * mostMovesARound) throw new InputError("the round has no end");
    for (const event of events) before.push(event);
    this.#shown = { view, events: before, result };
    this.#toMove = message.toMove;
    if (message.own) this.#answered += 1;
    return { events, own: message.own, error: message.error };
  }

  end(): void {
    this.#toMove = false;
  }

  #take({ shown, toMove, elapsed }: Message<"round">): void {
    this.#toMove = toMove;
    this.#shown = shown && this.#checked(shown);
    this.setClock(elapsed);
  }

  #checked({ view, events, result }: NonNullable<Message<"round">["shown"]>) {
    const { play } = this.roomGame.rules;
    if (play.kind === "open") throw new InputError("this game is sent no views");
    return {
      view: play.checkView(view),
      events: events.map((event) => play.checkEvent(event)),
      result,
    };
  }
}
