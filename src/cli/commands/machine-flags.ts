import type { Flags } from "../../contract/flags.ts";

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
