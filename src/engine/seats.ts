import { type Advice, type Bot, type Bots, finishThinking, type Thinking } from "./bot.ts";
import type { Match } from "./match.ts";
import { seededRandom } from "./random.ts";
import { type GameTypes, isRefused, type Refused, refuse } from "./rules.ts";

/** The computer players and the adviser of one match. */
export class Seats<T extends GameTypes = GameTypes> {
  readonly #match: Match<T>;
  readonly #bots: Bots<T> | undefined;
  readonly #seated: readonly (string | undefined)[];
  readonly #made = new Map<string, Bot<T>>();

  constructor(match: Match<T>, bots: Bots<T> | undefined) {
    this.#match = match;
    this.#bots = bots;
    this.#seated = bots?.seated?.(match.options) ?? [];
  }

  get hasPerson(): boolean {
    return this.#seated.length === 0 || this.#seated.includes(undefined);
  }

  get hasAdviser(): boolean {
    return this.#bots?.adviser !== undefined && this.#bots.advises?.(this.#match.options) !== false;
  }

  get computerToMove(): boolean {
    return !this.#match.over && this.#seated[this.#seat] !== undefined;
  }

  /** What the named bot would play for the seat whose move it is. */
  consult(name: string): Thinking<Advice<T["move"]>> {
    const match = this.#match;
    const purpose = `bot ${name} ${this.#seat}`;
    let bot = this.#made.get(purpose);
    if (!bot) {
      if (!this.#bots) throw new Error("this game has no bots");
      const known = this.#bots.known(match.options);
      bot = this.#bots.create(name, known, seededRandom(match.seed, purpose));
      this.#made.set(purpose, bot);
    }
    return bot.choose(match.view, match.events);
  }

  /** Plays one move by the named bot, or else by the computer whose turn it is. */
  playBot(name = this.#seated[this.#seat]): readonly T["event"][] {
    if (name === undefined) throw new Error("it is no computer's move");
    const played = this.#match.play(finishThinking(this.consult(name)).move);
    if (isRefused(played)) throw new Error(`the ${name} bot was refused: ${played.refused}`);
    return played;
  }

  /** Plays until it is a person's move or the game is over. */
  playComputers(): T["event"][] {
    const events: T["event"][] = [];
    while (this.computerToMove) events.push(...this.playBot());
    return events;
  }

  /** Searches for a hint, and marks the match as helped once there is one. */
  *hint(): Thinking<Advice<T["move"]> | Refused> {
    const adviser = this.#bots?.adviser;
    if (adviser === undefined || !this.hasAdviser) return refuse("This game has no hints.");
    if (this.#match.over) return refuse("The game is over.");
    const advice = yield* this.consult(adviser);
    this.#match.apply({ mark: "hint" });
    return advice;
  }

  get #seat(): number {
    return this.#match.rules.toMove(this.#match.state);
  }
}
