import { type HandedFile, nameOf } from "../../classroom/handed-files.ts";
import type { Assignment } from "../../classroom/homework/assignment.ts";
import { isWrittenPlan, readPlan } from "../../classroom/homework/plan-text.ts";
import { kindOf } from "../../classroom/homework/records.ts";
import type { BuiltInData } from "../../classroom/homework/task-flags.ts";
import { textOfFile } from "../../classroom/questions.ts";
import { siteNameOf } from "../../classroom/students/sites.ts";
import { InputError } from "../../engine/input-error.ts";
import { baseName } from "../../text/paths.ts";
import { attempt } from "../workbench/outcome.ts";
import { withoutWorksheet } from "./machine-text.ts";

/** Only a file that the teacher gave by itself is taken for a plan, lest a pupil hand in a key. */
function planText(file: HandedFile): string | undefined {
  if (!file.given || siteNameOf(file.path) || !/\.(json|txt|md)$/i.test(file.path))
    return undefined;
  const text = attempt(() => textOfFile(file)).value ?? "";
  return kindOf(text) === "plan" || isWrittenPlan(text) ? text : undefined;
}

/** Parts the plans, and the files that they name, from the rest. */
export async function plansAmong(files: readonly HandedFile[], data: BuiltInData) {
  const used = new Set<HandedFile>();
  const plans: Assignment[] = [];

  async function read(path: string): Promise<string> {
    const file = files.find((each) => nameOf(each) === baseName(path));
    if (!file) throw new InputError(`Choose ${baseName(path)} together with the plan.`);
    used.add(file);
    return withoutWorksheet(textOfFile(file), path);
  }

  for (const file of files) {
    const text = planText(file);
    if (text === undefined) continue;
    used.add(file);
    plans.push(await readPlan(text, file.path, read, data));
  }
  return { plans, others: files.filter((file) => !used.has(file)) };
}
