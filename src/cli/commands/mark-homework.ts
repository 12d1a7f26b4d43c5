import type { GradeBook } from "../../classroom/grade-book.ts";
import { collect } from "../../classroom/homework/collecting.ts";
import { markHandIns } from "../../classroom/homework/marking.ts";
import { openTasks } from "../../classroom/homework/set-tasks.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { complain } from "../../node/terminal/output.ts";
import { Progress } from "../../node/terminal/progress.ts";
import type { Context } from "../../session/context.ts";
import { count, grouped } from "../../text/phrases.ts";
import { handedFiles } from "./mark-files.ts";
import { planAt } from "./plan-file.ts";

export async function markHomework(
  context: Context,
  paths: readonly string[],
  { assignment, gradebook }: FlagValues,
): Promise<GradeBook> {
  const { plan, paths: own } = await planAt(context, String(assignment));
  const set = await openTasks(plan, context.platform.files());
  if (gradebook !== undefined) own.push(String(gradebook));
  const handed = handedFiles(paths, own);
  if (handed.length === 0) throw new InputError(`There is no hand-in in ${paths.join(", ")}.`);
  const progress = new Progress();
  const { book, notices } = await markHandIns(set, collect(handed), {
    progress: (done, of) => progress.update(() => `${grouped(done)} of ${count(of, "pupil")}`),
  });
  progress.clear();
  notices.forEach(complain);
  return book;
}
