import {
  type Assignment,
  longestTitle,
  mostTasks,
  type Task,
} from "../../classroom/homework/assignment.ts";
import type { Command, Controller } from "../../contract/controller.ts";
import { itemAt } from "../../engine/lists.ts";
import { tidyName } from "../../machines/names.ts";
import type { KeptPlan, Plans } from "./plans.ts";

export type BuilderIntent =
  | { readonly type: "title"; readonly title: string }
  | { readonly type: "add"; readonly tasks: readonly Task[] }
  | { readonly type: "change"; readonly at: number; readonly task: Task }
  | { readonly type: "move"; readonly at: number; readonly by: 1 | -1 }
  | { readonly type: "remove"; readonly at: number }
  | { readonly type: "undo" | "give-out" };

export interface BuilderModel {
  /** As it is being typed. */
  readonly title: string;
  readonly plan: Assignment;
  /** The document that holds it, once there is one. */
  readonly name: string | undefined;
  readonly keeping: "new" | "draft" | "given-out" | "failing";
  /** Whether an edit has parted it from a plan that pupils have, or that another tab changed. */
  readonly isNewVersion: boolean;
  /** How many more tasks it may have. */
  readonly room: number;
}

export const untitled = "Homework";

/** A teacher's plan as it is put together. Each change is kept at once. */
export class PlanBuilder implements Controller<BuilderModel, BuilderIntent> {
  readonly #plans: Plans;
  #kept: KeptPlan | undefined;
  #title: string;
  #tasks: readonly Task[];
  #beforeRemoval: readonly Task[] | undefined;
  #isNewVersion = false;

  constructor(plans: Plans, kept?: KeptPlan) {
    this.#plans = plans;
    this.#kept = kept;
    this.#title = kept?.plan.title ?? "";
    this.#tasks = kept?.plan.tasks ?? [];
  }

  model(): BuilderModel {
    const kept = this.#kept;
    const state = kept?.isDraft ? "draft" : "given-out";
    return {
      title: this.#title,
      plan: this.#plan,
      name: kept?.name,
      keeping: this.#plans.isFailing ? "failing" : kept ? state : "new",
      isNewVersion: this.#isNewVersion,
      room: mostTasks - this.#tasks.length,
    };
  }

  commands(): Command<BuilderIntent>[] {
    return this.#beforeRemoval ? [{ label: "Put the task back", intent: { type: "undo" } }] : [];
  }

  send(intent: BuilderIntent): void {
    const tasks = this.#tasks;
    if (intent.type === "title") this.#title = intent.title.slice(0, longestTitle);
    this.#tasks = this.#tasksAfter(intent);
    this.#beforeRemoval = intent.type === "remove" ? tasks : undefined;
    const before = this.#kept;
    const isDraft = intent.type !== "give-out";
    this.#kept = this.#plans.keep(this.#plan, isDraft, before);
    const isParted = before !== undefined && before.name !== this.#kept.name;
    this.#isNewVersion = isDraft && (this.#isNewVersion || isParted);
  }

  get #plan(): Assignment {
    return { title: tidyName(this.#title) || untitled, tasks: this.#tasks };
  }

  #tasksAfter(intent: BuilderIntent): readonly Task[] {
    const tasks = this.#tasks;
    switch (intent.type) {
      case "add":
        return [...tasks, ...intent.tasks].slice(0, mostTasks);
      case "change":
        return tasks.with(intent.at, intent.task);
      case "move": {
        const to = Math.max(0, intent.at + intent.by);
        return tasks.toSpliced(intent.at, 1).toSpliced(to, 0, itemAt(tasks, intent.at));
      }
      case "remove":
        return tasks.toSpliced(intent.at, 1);
      case "undo":
        return this.#beforeRemoval ?? tasks;
      default:
        return tasks;
    }
  }
}
