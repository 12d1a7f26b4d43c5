import type { HandIn } from "../../classroom/homework/hand-in.ts";
import type { Homework } from "../../classroom/homework/homework.ts";
import type { Command, Controller } from "../../contract/controller.ts";
import { faultOf } from "../../engine/input-error.ts";
import type { Clock } from "../../session/clock.ts";

export interface TaskModel {
  /** Counted from 0. */
  readonly number: number;
  /** A game's name, or `machine`. */
  readonly command: string;
  readonly title: string;
  readonly goal: string;
  readonly state: "new" | "begun" | "done";
  readonly tries: number;
  /** How it has gone, in a few words. */
  readonly said: string | undefined;
}

export interface HomeworkModel {
  readonly title: string;
  /** Undefined while the pupil is being asked for it. */
  readonly name: string | undefined;
  readonly nameFault: string | undefined;
  /** Whether the name was given here, and is not a player's. */
  readonly mayRename: boolean;
  readonly tasks: readonly TaskModel[];
  readonly done: number;
  readonly handedIn: Homework["handedIn"];
}

export type HomeworkIntent =
  | { readonly type: "name"; readonly name: string }
  | { readonly type: "rename" | "hand-in" }
  | { readonly type: "open"; readonly task: number };

export interface HomeworkParts {
  readonly homework: Homework;
  /** The player's name, if they have one. */
  readonly player: string | undefined;
  readonly clock: Clock;
  open(task: number): void;
  /** Absent where nothing is handed in, as in a room. */
  deliver?: ((handIn: HandIn) => void) | undefined;
}

export function tasksOf(homework: Homework): TaskModel[] {
  return homework.set.tasks.map(({ command, wording: { title, goal } }, number) => {
    const { isDone, tries, said } = homework.scoreOf(number);
    const isBegun = tries > 0 || homework.workOn(number).drawing !== undefined;
    const state = isDone ? "done" : isBegun ? "begun" : "new";
    return { number, command, title, goal, state, tries, said };
  });
}

/** A pupil's list of tasks. */
export class HomeworkController implements Controller<HomeworkModel, HomeworkIntent> {
  readonly #parts: HomeworkParts;
  #isRenaming = false;
  #nameFault: string | undefined;

  constructor(parts: HomeworkParts) {
    this.#parts = parts;
  }

  model(): HomeworkModel {
    const { homework, player } = this.#parts;
    const tasks = tasksOf(homework);
    return {
      title: homework.set.assignment.title,
      name: this.#name,
      nameFault: this.#nameFault,
      mayRename: player === undefined,
      tasks,
      done: tasks.filter(({ state }) => state === "done").length,
      handedIn: homework.handedIn,
    };
  }

  commands(): Command<HomeworkIntent>[] {
    const { tasks, handedIn } = this.model();
    const next = tasks.find(({ state }) => state !== "done");
    const isBegun = tasks.some(({ state }) => state !== "new");
    const commands: Command<HomeworkIntent>[] = [];
    if (next) {
      const intent = { type: "open", task: next.number } as const;
      commands.push({ label: isBegun ? "Go on" : "Start", intent, primary: true });
    }
    if (this.#parts.deliver && isBegun) {
      const label = handedIn === "no" ? "Hand in" : "Hand in again";
      commands.push({ label, intent: { type: "hand-in" }, primary: !next && handedIn !== "yes" });
    }
    return commands;
  }

  send(intent: HomeworkIntent): void {
    const { homework, clock, open, deliver } = this.#parts;
    const name = this.#name;
    if (intent.type === "open") open(intent.task);
    else if (intent.type === "name") {
      this.#nameFault = faultOf(() => homework.rename(intent.name));
      this.#isRenaming = this.#nameFault !== undefined;
    } else if (intent.type === "rename") this.#isRenaming = true;
    else if (name !== undefined && deliver) homework.handIn(name, clock.date(), deliver);
  }

  get #name(): string | undefined {
    const { player, homework } = this.#parts;
    return player ?? (this.#isRenaming ? undefined : homework.name);
  }
}
