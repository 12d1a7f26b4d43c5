import { commonFlags } from "../../contract/common-flags.ts";
import type { Flags } from "../../contract/flags.ts";

const { encoding } = commonFlags;

export const arenaFlags = {
  bot: { kind: "text", value: "NAME", about: "a built-in bot to measure", excludes: ["exec"] },
  exec: { kind: "text", value: "COMMAND", about: "a program that plays through the JSON face" },
  against: {
    kind: "text",
    value: "LEVEL",
    fallback: "greedy",
    about: "the opponent, in a game that has one",
  },
  games: {
    kind: "integer",
    value: "N",
    least: 1,
    most: 10_000_000,
    fallback: 100,
    about: "how many games",
  },
  all: { kind: "switch", about: "each word of the list once", excludes: ["games"] },
  seed: { kind: "text", value: "TEXT", fallback: "arena", about: "another seed gives other games" },
  json: { kind: "switch", about: "print one JSON object" },
  encoding,
} as const satisfies Flags;
