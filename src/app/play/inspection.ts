// What the inspector shows of a game, in the terminal and in the page.

import type { Game, MachineStatus } from "../../contract/game.ts";
import { isTransition, type Machine, type Transition } from "../../engine/machine.ts";
import type { Match } from "../../engine/match.ts";

const mostShown = 6;
/** How far back to look, so that a long match costs no more to draw than a short one. */
const eventsSearched = 2000;

/** One machine, and all the copies of it that run. */
export interface InspectedMachine {
  readonly machine: Machine;
  readonly copies: readonly MachineStatus[];
  /** The states that some copy is in. */
  readonly current: readonly string[];
  /** What a current state does: that of the copy which moved last, where several run. */
  readonly about: string | undefined;
  readonly last: Transition | undefined;
}

export interface Inspection {
  readonly machines: readonly InspectedMachine[];
  /** The last transitions, newest first. */
  readonly latest: readonly Transition[];
}

/** Whom a transition befell: `Hound`, or `potion`. */
export function subjectOf({ machine, subject }: Transition): string {
  return subject ?? machine.slice(machine.lastIndexOf(".") + 1);
}

export function inspect(game: Game, match: Match): Inspection {
  const statuses = game.inspect(match.view);
  const latest = match.events
    .slice(-eventsSearched)
    .filter(isTransition)
    .slice(-mostShown)
    .reverse();
  const machines = [...new Set(statuses.map(({ machine }) => machine))].map((machine) => {
    const copies = statuses.filter((status) => status.machine === machine);
    const last = latest.find((transition) => transition.machine === machine.name);
    const { state = machine.start } =
      copies.find(({ subject }) => subject === last?.subject) ?? copies[0] ?? {};
    const doing = machine.about?.[state];
    const about = doing && copies.length > 1 ? `${state}: ${doing}` : doing;
    return {
      machine,
      copies,
      current: [...new Set(copies.map((copy) => copy.state))],
      about,
      last,
    };
  });
  return { machines, latest };
}
