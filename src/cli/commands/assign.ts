import {
  type Assignment,
  assignmentFile,
  assignmentLink,
  pageWithAssignment,
} from "../../classroom/homework/assignment.ts";
import { kindOf } from "../../classroom/homework/records.ts";
import { openTasks } from "../../classroom/homework/set-tasks.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { longestLink } from "../../engine/limits.ts";
import { writeOwnFile } from "../../node/files/own-file.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { count, grouped, quoted } from "../../text/phrases.ts";
import { builtPage, pageKind } from "../built-page.ts";
import { loadContext } from "../context.ts";
import { planAt } from "./plan-file.ts";

const assignmentKind = {
  name: "an assignment",
  opens: (opening: string) => kindOf(opening) === "assignment",
};

function linkTo(plan: Assignment, page: string | undefined): string {
  const hash = assignmentLink(plan);
  if (hash.length > longestLink) {
    throw new InputError(
      `The link would be longer than the limit of ${grouped(longestLink)} characters. Write a file with --out.`,
    );
  }
  if (page === undefined) return hash;
  if (URL.canParse(page)) return new URL(hash, page).href;
  throw new InputError(`--url takes a whole address, from https:// on, not ${quoted(page)}.`);
}

export async function assignCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  context.warnings.forEach(complain);
  const { plan } = await planAt(context, String(given.plan));
  await openTasks(plan, context.platform.files());
  const { out, url } = given as Record<string, string | undefined>;
  const link = out === undefined || url !== undefined ? linkTo(plan, url) : undefined;
  if (out !== undefined) {
    const isPage = /\.html?$/i.test(out);
    if (isPage) writeOwnFile(out, pageWithAssignment(builtPage(), plan), pageKind);
    else writeOwnFile(out, assignmentFile(plan), assignmentKind);
  }
  await print([link ?? `Wrote ${out}: ${plan.title}, with ${count(plan.tasks.length, "task")}.`]);
}
