import { lookFlags, settableFlags } from "../../contract/common-flags.ts";
import type { Flags } from "../../contract/flags.ts";
import type { CommandSpec } from "../command.ts";

// A clash holds both ways, so each names only those after it.
export const machineTools = {
  table: {
    kind: "switch",
    about: "print it as a Markdown table",
    excludes: ["mermaid", "dot", "check", "run"],
  },
  mermaid: {
    kind: "switch",
    about: "print it as a Mermaid diagram",
    excludes: ["dot", "check", "run"],
  },
  dot: { kind: "switch", about: "print it for Graphviz", excludes: ["check", "run"] },
  check: {
    kind: "switch",
    about: "name unreachable states and dead ends, and exit 1 if there are any",
    excludes: ["run"],
  },
  run: { kind: "switch", about: "read an event a line, and print the state after each" },
} as const satisfies Flags;

export const machineCommand: CommandSpec = {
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
