import { InputError } from "../../engine/input-error.ts";
import { type Assignment, idOf, type Task } from "./assignment.ts";
import { GameTask } from "./game-task.ts";
import { type MachineTask, openMachineTask } from "./machine-task.ts";
import type { BuiltInData } from "./task-flags.ts";

export type SetTask = GameTask | MachineTask;

/** An assignment or a plan, with each task ready to be played or marked. */
export interface SetTasks {
  readonly assignment: Assignment;
  readonly id: string;
  readonly tasks: readonly SetTask[];
}

/** Throws an InputError for a task that cannot be played or marked. */
export function openTask(task: Task, seed: string, data: BuiltInData): Promise<SetTask> {
  return task.command === "machine" ? openMachineTask(task) : GameTask.open(task, seed, data);
}

export async function openTasks(assignment: Assignment, data: BuiltInData): Promise<SetTasks> {
  const id = idOf(assignment);
  const tasks: SetTask[] = [];
  for (const [at, task] of assignment.tasks.entries()) {
    try {
      tasks.push(await openTask(task, `${id}-${at + 1}`, data));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`Task ${at + 1}: ${error.message}`);
    }
  }
  return { assignment, id, tasks };
}
