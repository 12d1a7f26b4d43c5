import { type MessagePort, Worker, workerData } from "node:worker_threads";
import type { Arena } from "../../contract/arena.ts";
import type { Game } from "../../contract/game.ts";
import { InputError } from "../../engine/input-error.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { type Plan, SeriesPlayer, type Side, type SideReport } from "./series.ts";

type Message =
  | { readonly type: "played" }
  | { readonly type: "finished"; readonly reports: SideReport[] }
  | { readonly type: "failed"; readonly error: unknown; readonly expected: boolean };

/** How to start the program so that it calls `serveSeries`. */
export interface ThreadStart {
  readonly file: string;
  readonly args: string[];
}

/** A thread that plays the series that it is given, so that a tournament can use every core. */
export class SeriesThread {
  readonly #worker: Worker;
  #receive: (message: Message) => void = () => {};

  constructor({ file, args }: ThreadStart, plan: Plan) {
    const fail = (error: unknown) => this.#receive({ type: "failed", error, expected: false });
    this.#worker = new Worker(file, { argv: args, workerData: plan })
      .on("message", (message: Message) => this.#receive(message))
      .on("error", fail)
      .on("exit", () => fail(new Error("a tournament's thread ended early")));
  }

  play(sides: readonly Side[], playedOne: () => void): Promise<SideReport[]> {
    return new Promise((resolve, reject) => {
      this.#receive = (message) => {
        if (message.type === "played") playedOne();
        else if (message.type === "finished") resolve(message.reports);
        else if (!message.expected) reject(message.error);
        // An error loses its class on the way from another thread.
        else reject(new InputError((message.error as Error).message));
      };
      this.#worker.postMessage(sides);
    });
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }
}

/** The thread's own side. */
export function serveSeries(port: MessagePort, game: Game, arena: Arena<GameTypes>): void {
  const player = new SeriesPlayer(game, arena, workerData as Plan);
  const send = (message: Message) => port.postMessage(message);
  port.on("message", async (sides: readonly Side[]) => {
    try {
      send({ type: "finished", reports: await player.play(sides, () => send({ type: "played" })) });
    } catch (error) {
      send({ type: "failed", error, expected: error instanceof InputError });
    }
  });
}
