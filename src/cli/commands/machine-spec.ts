import { lookFlags, settableFlags } from "../../contract/common-flags.ts";
import type { CommandSpec } from "../command.ts";
import { machineTools } from "./machine-flags.ts";

const machine: CommandSpec = {
  name: "machine",
  about: "Step through, draw or check a state machine",
  flags: {
    machine: {
      kind: "argument",
      value: "NAME|FILE",
      about: "a built-in machine, or your own table (CSV, TSV or Markdown; - for a pipe)",
    },
    ...machineTools,
    ...lookFlags,
    encoding: settableFlags.encoding,
  },
  examples: [
    ["", "list the built-in machines"],
    ["parity", "step through one, a key for each event"],
    ["parity --table", "print a table, to start your own from"],
    ["lift.csv --check", "look for faults in your own"],
  ],
  load: async () => (await import("./machine.ts")).runMachineCommand,
};

export const machineCommands: readonly CommandSpec[] = [machine];
