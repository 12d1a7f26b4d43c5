import type { Flags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";
import { topRung } from "./rules/ladder.ts";

export const flags = {
  layout: {
    kind: "choice",
    value: "KIND",
    choices: ["standard", "random", "ladder"],
    about: "where everyone starts; the ladder begins very easy",
    sessionOnly: true,
    menu: {
      label: "Layout",
      values: ["ladder", "standard", "random"],
      unset: "standard first",
      note: "The ladder starts very easy, and goes on from where you left it.",
    },
  },
  rung: {
    kind: "integer",
    value: "N",
    least: 1,
    most: topRung,
    about: "climb the ladder from this rung",
    excludes: ["layout"],
    sessionOnly: true,
  },
} as const satisfies Flags;

export const manifest: Manifest = {
  name: "chase",
  about: "Reach the potion, then chase your chaser",
  flags,
  examples: [
    ["", "the standard layout, which 27 moves can win"],
    ["--layout ladder", "twelve layouts that start very easy"],
    ["--daily", "today's layout, with its par"],
    ["--seed otter", "a layout that you can share"],
    ["--inspect", "with the three machines beside the field"],
  ],
  arenaExample: ["--bot best --games 20", "the built-in bot on 20 seeded layouts"],
  daily: true,
  fromMenu: { layout: "ladder" },
  preview: "chase/preview",
};
