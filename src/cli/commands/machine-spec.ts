import { lookFlags, settableFlags } from "../../contract/common-flags.ts";
import type { CommandSpec } from "../command.ts";
import { machineTools, missingFlag } from "./machine-flags.ts";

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

const mark: CommandSpec = {
  name: "mark",
  about: "Mark students' machines against tests or a key",
  list: { value: "PATH", about: "an answer, or a folder to search for answers" },
  flags: {
    tests: {
      kind: "text",
      value: "FILE",
      about: "a string and a verdict on each line, or a folder with such a file for each question",
      excludes: ["key"],
    },
    key: {
      kind: "text",
      value: "MACHINE",
      about: "a right answer, or a folder with one for each question",
    },
    csv: { kind: "switch", about: "print a grade book for a spreadsheet", excludes: ["json"] },
    json: { kind: "switch", about: "print a JSON object for each file" },
    missing: missingFlag,
    encoding,
  },
  examples: [
    ['answers --key "regex:(a+b)*abb"', "mark one question"],
    ["answers --tests tests --csv > grades.csv", "mark a whole homework"],
  ],
  load: async (paths) => (await import("./mark.ts")).markCommand.bind(undefined, paths),
};

export const machineCommands: readonly CommandSpec[] = [machine, mark];
