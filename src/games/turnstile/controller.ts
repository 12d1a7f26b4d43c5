import type { GameController } from "../../contract/controller.ts";
import type { Host } from "../../contract/host.ts";
import { outcomeOf } from "./outcome.ts";
import type { Turnstile } from "./rules.ts";

export type Intent = Turnstile["move"];

export interface Model {
  readonly state: Turnstile["view"]["state"];
  /** The transition that was taken last. */
  readonly last: Turnstile["event"] | undefined;
  /** How many have been taken, so that a view can tell two alike apart. */
  readonly steps: number;
  readonly message: string;
}

export function controller(host: Host<Turnstile>): GameController<Turnstile, Model, Intent> {
  return {
    model() {
      const last = host.events.at(-1);
      const message = last ? outcomeOf(last) : "Push the bar, or put in a coin.";
      return { state: host.view.state, last, steps: host.events.length, message };
    },
    commands: () => [
      { label: "Push", intent: "push" },
      { label: "Coin", intent: "coin" },
    ],
    send: (event) => host.play(event),
  };
}
