import type { Flags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";

export const flags = {
  layout: {
    kind: "choice",
    value: "KIND",
    choices: ["standard", "random"],
    about: "the starting places of every round",
    menu: { label: "Layout", values: ["", "random"], unset: "standard first" },
  },
} as const satisfies Flags;

export const manifest: Manifest = {
  name: "chase",
  about: "Reach the potion, then turn on your pursuer",
  flags,
  examples: [
    ["", "the standard layout, which 27 moves can win"],
    ["--daily", "today's layout, with its par"],
    ["--seed otter", "a layout that you can share"],
    ["--inspect", "with the three machines beside the field"],
  ],
  arenaExample: ["--bot best --games 20", "the exact search, on 20 seeded layouts"],
  daily: true,
};
