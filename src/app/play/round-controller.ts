import type { Command, Controller, Controls, GameController } from "../../contract/controller.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { Question } from "../../contract/form.ts";
import type { Game } from "../../contract/game.ts";
import type { GameEvent, GameTypes } from "../../engine/rules.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import type { Clock } from "../../session/clock.ts";
import type { Standing } from "../../session/records/standing.ts";
import type { Dialogs } from "../dialogs.ts";
import type { Driver, Driving } from "../driver.ts";
import { LiveHost } from "./live-host.ts";

export type Leaving =
  | { readonly to: "next"; readonly flags?: FlagValues | undefined }
  | { readonly to: "restart"; readonly options: unknown }
  | { readonly to: "menu" };

export type RoundIntent =
  | { readonly type: "game"; readonly intent: unknown }
  /** Another game, with any flags changed first. It asks before a save is lost. */
  | { readonly type: "new"; readonly flags?: FlagValues | undefined }
  | { readonly type: "leave" };

export interface RoundModel {
  readonly over: boolean;
  /** The date, if it is a daily game. */
  readonly daily: string | undefined;
  readonly retried: boolean;
  /** Whether the first move will replace a saved game. */
  readonly replacesSave: boolean;
  /** How the result stands among the player's others, once the game is over. */
  readonly standing: Standing | undefined;
  /** Whether the game has ended in a record that deserves confetti. */
  readonly celebrates: boolean;
}

export interface RoundParts {
  readonly game: Game;
  readonly play: ActiveMatch;
  readonly flags: FlagValues;
  readonly clock: Clock;
  readonly dialogs: Dialogs;
  leave(leaving: Leaving): void;
  /** Follows each accepted move, for a view's animations and sounds. */
  happened?(events: readonly GameEvent[]): void;
}

export type RoundDriver = Driver<RoundModel, RoundIntent, RoundController>;

/** The controls of the round's game. What they are sent goes through the driver. */
export function gameControls(driver: RoundDriver): Controls<unknown, unknown> {
  const { game } = driver.controller;
  return {
    model: () => game.model(),
    commands: () => game.commands(),
    send: (intent, at) => driver.send({ type: "game", intent }, at),
  };
}

const losingSave: Question<boolean> = {
  title: "New game?",
  text: "This game is unfinished. Starting another loses its save.",
  choices: [
    { label: "Keep playing", answer: false, note: "N", shortcut: "n" },
    { label: "Start a new game", answer: true, note: "Y", shortcut: "y" },
  ],
};

/** One round of any game: the game's own controller, and what all games share around it. */
export class RoundController implements Controller<RoundModel, RoundIntent> {
  readonly game: GameController<GameTypes>;
  readonly #parts: RoundParts;
  readonly #driving: Driving;
  readonly #host: LiveHost;
  #left = false;

  constructor(parts: RoundParts, driving: Driving) {
    const { game, play, flags, clock, dialogs } = parts;
    this.#parts = parts;
    this.#driving = driving;
    this.#host = new LiveHost(play, clock, {
      flags,
      now: driving.now,
      happened: (events) => {
        this.game.happened?.(events);
        parts.happened?.(events);
      },
      asking: {
        ask: (form, done) => this.#whenAnswered(dialogs.ask(form), done),
        choose: (question, done) => this.#whenAnswered(dialogs.choose(question), done),
        pickFile: (wanted, done) => this.#whenAnswered(dialogs.pickFile(wanted), done),
      },
      rounds: {
        next: (changes) => this.#leave({ to: "next", flags: changes }),
        restart: (options) => this.#leave({ to: "restart", options }),
      },
    });
    this.game = game.controller(this.#host);
  }

  /** Whether time now counts against the player, so that leaving the window should pause. */
  get timed(): boolean {
    return !this.#parts.play.match.over && this.game.timed?.() === true;
  }

  model(): RoundModel {
    const { match, daily, retried = false, replacesSave, standing } = this.#parts.play;
    const celebrates = standing?.kind === "best" && !this.game.fellShort?.();
    return { over: match.over, daily, retried, replacesSave, standing, celebrates };
  }

  commands(): Command<RoundIntent>[] {
    const { over } = this.#parts.play.match;
    return [{ label: over ? "Play again" : "New game", intent: { type: "new" }, primary: over }];
  }

  send(intent: RoundIntent, at: number): void {
    if (this.#left) return;
    if (intent.type === "game") this.game.send(intent.intent, at);
    else if (intent.type === "leave") this.#leave({ to: "menu" });
    else this.#startAnother(intent.flags);
  }

  wakeAt(): number | undefined {
    if (this.#left) return undefined;
    return this.#host.searches.busy ? 0 : this.game.wakeAt?.();
  }

  wake(now: number): void {
    if (now >= (this.game.wakeAt?.() ?? Infinity)) this.game.wake?.(now);
    this.#host.searches.runSlice();
  }

  paused(): void {
    if (this.#left) return;
    this.game.paused?.();
    this.#parts.play.paused();
  }

  #startAnother(flags: FlagValues | undefined): void {
    const { play, dialogs } = this.#parts;
    const leave = () => this.#leave({ to: "next", flags });
    if (!play.resumable || play.match.over || play.daily !== undefined) leave();
    else this.#whenAnswered(dialogs.choose(losingSave), (agreed) => agreed && leave());
  }

  #leave(leaving: Leaving): void {
    this.#left = true;
    this.#parts.leave(leaving);
  }

  async #whenAnswered<Answer>(asked: Promise<Answer | undefined>, done: (answer: Answer) => void) {
    const answer = await asked;
    if (answer === undefined || this.#left) return;
    done(answer);
    this.#driving.changed();
  }
}
