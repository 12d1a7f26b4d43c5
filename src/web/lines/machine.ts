import { allBuiltIn } from "../../app/find-machine.ts";
import { openedLink, tableIn } from "../../app/workbench/opening.ts";
import { SavedMachines } from "../../app/workbench/saved.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { listLines } from "../../machines/built-in.ts";
import { stepInLines } from "../../scenes/machine/in-lines.ts";
import type { Context } from "../../session/context.ts";
import type { Activity } from "./activity.ts";

export async function machineActivity(
  { platform, store }: Context,
  given: FlagValues,
): Promise<Activity> {
  const opened = await openedLink(given, platform.files(), new SavedMachines(store));
  if (!opened) {
    const lines = listLines(await allBuiltIn(), Infinity);
    return {
      inLines: ({ say }) =>
        say([...lines, "To step through one, put its name in the address: #machine/parity?plain"]),
    };
  }
  const table = tableIn(opened);
  const input = given.input?.toString();
  return { inLines: (terminal) => stepInLines(table, terminal, input) };
}
