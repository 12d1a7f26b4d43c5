import type { Flag, Flags } from "../../contract/flags.ts";

const tools = {
  table: { kind: "switch", about: "print it as a Markdown table" },
  mermaid: { kind: "switch", about: "print it as a Mermaid diagram" },
  dot: { kind: "switch", about: "print it for Graphviz" },
  jff: { kind: "switch", about: "print it for JFLAP" },
  svg: { kind: "switch", about: "print its diagram as an SVG picture" },
  tikz: { kind: "switch", about: "print its diagram for LaTeX's automata library" },
  regex: { kind: "switch", about: "print an equal regular expression" },
  code: {
    kind: "choice",
    value: "LANGUAGE",
    choices: ["c", "python", "typescript", "java"],
    about: "print it as a program with an enum and a switch",
  },
  run: { kind: "switch", about: "read an event on each line, and print the state after each" },
  accepts: { kind: "switch", about: "read a string on each line, and print accept or reject" },
  equals: {
    kind: "text",
    value: "OTHER",
    about: "compare it with another machine; exit 1 with a shortest string on which they differ",
  },
  check: {
    kind: "switch",
    about: "list unreachable states and dead ends; exit 1 if any is a fault",
  },
  exec: {
    kind: "text",
    value: "COMMAND",
    about: "check a program that should behave as --run does",
  },
} as const satisfies Flags;

export type Tool = keyof typeof tools;

export const toolNames = Object.keys(tools) as Tool[];

/** Each does one thing with a machine, so none goes with another. */
export const machineTools: Flags = Object.fromEntries(
  toolNames.map((name, index) => [
    name,
    { ...tools[name], excludes: [...toolNames.slice(index + 1), "input"] },
  ]),
);

export const missingFlag: Flag = {
  kind: "choice",
  value: "RULE",
  choices: ["stay", "reject"],
  about: "what the machine does where a transition is missing",
};

export const execCompanions: Flags = {
  send: {
    kind: "text",
    value: "EVENT=TEXT,...",
    about: "with --exec, the line to send for each event, such as push=p,coin=c",
  },
  loose: {
    kind: "switch",
    about: "with --exec, judge only the last state that the program names",
  },
};
