import { sum } from "../../engine/numbers.ts";
import type { OwnWork } from "./kept-work.ts";
import { scoreOfRounds } from "./scores.ts";
import type { SetTask } from "./set-tasks.ts";

function extentOf({ tries }: OwnWork): number {
  return sum(tries.map(({ moves }) => 1 + moves.length));
}

/** Whether another device's work on a task has earned more than ours, or as much and got further. */
export async function isFurther(task: SetTask, theirs: OwnWork, ours: OwnWork): Promise<boolean> {
  if (task.kind === "machine") return (ours.machine ?? ours.drawing) === undefined;
  const earned = async ({ tries }: OwnWork) => scoreOfRounds(task, await task.replay(tries)).passed;
  const lead = (await earned(theirs)) - (await earned(ours));
  return lead === 0 ? extentOf(theirs) > extentOf(ours) : lead > 0;
}
