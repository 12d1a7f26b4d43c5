import { allBuiltIn, findMachine } from "../../app/find-machine.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { listLines } from "../../machines/built-in.ts";
import { stepInLines } from "../../scenes/machine/in-lines.ts";
import { browseMachines } from "../../scenes/machine/list.ts";
import { stepThrough } from "../../scenes/machine/machine-scene.ts";
import type { Context } from "../../session/context.ts";
import type { Activity } from "./activity.ts";

/** A link's name for a machine must not reach the files that the user has opened. */
const noFiles = {
  exists: () => false,
  text: () =>
    Promise.reject(new InputError("A link cannot name a file. Put its text in file.text instead.")),
};

export async function machineActivity({ platform }: Context, given: FlagValues): Promise<Activity> {
  const named = given.file ?? given.machine;
  if (named === undefined) {
    const lines = listLines(await allBuiltIn(), Infinity);
    return {
      onScreen: browseMachines,
      inLines: ({ say }) =>
        say([...lines, "To step through one, put its name in the address: #machine/parity?plain"]),
    };
  }
  const missing =
    given.missing === "stay" || given.missing === "reject" ? given.missing : undefined;
  const table = await findMachine(
    String(named),
    given.file === undefined ? noFiles : platform.files(),
    {
      missing,
      minimal: given.minimal === true,
    },
  );
  const input = given.input?.toString();
  return {
    onScreen: (ui) => stepThrough(ui, table, input),
    inLines: (terminal) => stepInLines(table, terminal, input),
  };
}
