import { dirname, isAbsolute, join } from "node:path";
import type { Assignment } from "../../classroom/homework/assignment.ts";
import { readPlan } from "../../classroom/homework/plan-text.ts";
import type { Context } from "../../session/context.ts";

/** A plan, and the paths of the files that it is made of. Those that it names lie beside it. */
export async function planAt(
  { platform, common }: Context,
  path: string,
): Promise<{ plan: Assignment; paths: string[] }> {
  const files = platform.files({ encoding: common.encoding });
  const paths = [path];
  async function read(named: string): Promise<string> {
    const beside = isAbsolute(named) ? named : join(dirname(path), named);
    paths.push(beside);
    const text = await files.text(beside);
    if (!/\.json$/i.test(named)) return text;
    return (await import("../../app/homework/machine-text.ts")).withoutWorksheet(text, beside);
  }
  return { plan: await readPlan(await files.text(path), path, read, files), paths };
}
