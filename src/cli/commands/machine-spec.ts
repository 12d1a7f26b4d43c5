import { lookFlags, settableFlags } from "../../contract/common-flags.ts";
import type { CommandSpec } from "../command.ts";
import { execCompanions, machineTools, missingFlag } from "./machine-flags.ts";
import { markSpec } from "./mark-spec.ts";

const { encoding } = settableFlags;

const machine: CommandSpec = {
  name: "machine",
  about: "Step through, draw, compare or check a state machine",
  flags: {
    machine: {
      kind: "argument",
      value: "MACHINE",
      about:
        "a built-in name, a file (a table, JFLAP, Mermaid or DOT), - for a pipe, or regex:EXPRESSION",
    },
    input: { kind: "text", value: "STRING", about: "step through this string" },
    ...machineTools,
    ...execCompanions,
    dfa: { kind: "switch", about: "first make it deterministic, with states named by their sets" },
    minimal: { kind: "switch", about: "first make it the smallest deterministic machine" },
    steps: { kind: "switch", about: "with --dfa or --minimal, print the working" },
    missing: missingFlag,
    json: { kind: "switch", about: "with --equals, print one JSON object" },
    ...lookFlags,
    encoding,
  },
  examples: [
    ["", "list the built-in machines"],
    ["parity", "step through one, a key for each event"],
    ["parity --table", "print a table, to start your own from"],
    ["nfa.jff --input abba", "watch a machine read a string"],
    ['nfa.jff --equals "regex:(a+b)*abb"', "compare two machines"],
    ["nfa.jff --minimal --table", "print the smallest deterministic form"],
    ["nfa.jff --dfa --steps", "work through the subset construction"],
    ["nfa.jff --svg > nfa.svg", "draw it"],
    ["turnstile --code c", "print a C program with an enum and a switch"],
  ],
  load: async () => (await import("./machine.ts")).runMachineCommand,
};

export const machineCommands: readonly CommandSpec[] = [machine, markSpec];
