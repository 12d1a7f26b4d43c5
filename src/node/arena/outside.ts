import type { Match } from "../../engine/match.ts";
import { isRefused } from "../../engine/rules.ts";
import { jsonLine } from "../../session/protocol.ts";
import { quoted } from "../../text/phrases.ts";
import { BotProcess } from "./bot-process.ts";
import { type Conduct, cleanConduct, withdrawalOf } from "./conduct.ts";
import { type Contestant, Forfeit, type Player, type Seat, Timeout } from "./contestant.ts";

const answersResults =
  "it answers the line that holds a game's result, so each later answer comes one line late. When result is not null, it must print nothing";

export interface Listener {
  /** What the bot writes to its standard error. */
  log(text: string): void;
  /** A mistake that did not cost it a game. */
  warn(mistake: string): void;
}

function playAnswer(match: Match, answer: string): void {
  if (answer === "?" || answer === "undo") {
    throw new Forfeit(`it sent ${quoted(answer)}, and the arena allows no hints and no undo`);
  }
  const played = match.apply(answer);
  if (isRefused(played)) {
    throw new Forfeit(`it sent ${quoted(answer)}, which was refused: ${played.refused}`);
  }
}

/** Gives, at each call, the line that tells a bot what has happened since the call before. */
function newsOf({ match, shown = match }: Seat): () => string {
  let told = 0;
  return () => {
    for (const entry of match.log.slice(shown.log.length)) shown.apply(entry);
    const events = shown.events.slice(told);
    told = shown.events.length;
    return jsonLine(shown, { events });
  };
}

/** A program that plays in JSON lines. It is started again after a game that was forfeited. */
export class OutsideContestant implements Contestant {
  readonly conduct: Conduct;
  readonly #command: string;
  readonly #listener: Listener;
  #bot: BotProcess | undefined;
  /** How many results the running process has been sent. */
  #resultsSent = 0;
  /** Whether a forfeit has said that it answers results, which then needs no warning. */
  #wasTold = false;

  constructor(command: string, listener: Listener, conduct = cleanConduct()) {
    this.#command = command;
    this.#listener = listener;
    this.conduct = conduct;
  }

  get withdrawn(): boolean {
    return withdrawalOf(this.conduct) !== undefined;
  }

  join(seat: Seat): Player {
    const news = newsOf(seat);
    let answered = false;
    return {
      move: async () => {
        try {
          const answer = await this.#ask(news());
          answered = true;
          Object.assign(this.conduct, { answered, unanswered: 0 });
          playAnswer(seat.match, answer);
        } catch (error) {
          throw error instanceof Forfeit ? await this.#forfeit(error, answered) : error;
        }
      },
      leave: () => {
        // A game without a result has no last line, so only a new process can forget it.
        if (!seat.match.over) return answered ? this.kill() : undefined;
        this.conduct.timedOut = 0;
        this.#bot?.send(news());
        if (this.#bot) this.#resultsSent += 1;
      },
    };
  }

  async close(): Promise<void> {
    if ((await this.#dismiss()) && !this.#wasTold) this.#listener.warn(answersResults);
  }

  kill(): void {
    this.#bot?.kill();
    this.#bot = undefined;
    this.#resultsSent = 0;
  }

  #ask(line: string): Promise<string> {
    this.#bot ??= new BotProcess(this.#command, this.#listener.log);
    this.#bot.send(line);
    return this.#bot.answer();
  }

  /** Ends the process, and says whether it had printed one spare line for each result. */
  async #dismiss(): Promise<boolean> {
    const spareLines = await this.#bot?.dismiss();
    const answeredResults = this.#resultsSent > 0 && spareLines === this.#resultsSent;
    this.kill();
    return answeredResults;
  }

  /** Notes a forfeit and ends the process. Where the real mistake lay earlier, it names that. */
  async #forfeit(forfeit: Forfeit, answered: boolean): Promise<Forfeit> {
    const { conduct } = this;
    const timedOut = forfeit instanceof Timeout;
    const playedBefore = this.#resultsSent > 0;
    conduct.timedOut = timedOut ? conduct.timedOut + 1 : 0;
    if (!answered) conduct.unanswered += 1;
    if (playedBefore && answered && !timedOut && (await this.#dismiss())) {
      this.#wasTold = true;
      return new Forfeit(answersResults);
    }
    this.kill();
    if (!playedBefore || answered || timedOut) return forfeit;
    return new Forfeit(
      `${forfeit.message}. After a result it must print nothing and go on reading, as the next game follows`,
    );
  }
}
