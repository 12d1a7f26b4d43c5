import { commonFlags } from "../../contract/common-flags.ts";
import type { Flags } from "../../contract/flags.ts";

const games = {
  kind: "integer",
  value: "N",
  least: 1,
  most: 10_000_000,
  fallback: 100,
  about: "how many games to play",
} as const;

/** The flags that choose the games, in the arena and in a tournament. */
export const fixtureFlags = {
  games,
  all: {
    kind: "switch",
    about: "in hangman, play each word of the list once",
    excludes: ["games"],
  },
  seed: { kind: "text", value: "TEXT", fallback: "arena", about: "another seed gives other games" },
  encoding: commonFlags.encoding,
} as const satisfies Flags;

export const arenaFlags = {
  bot: { kind: "text", value: "NAME", about: "a built-in bot to measure", excludes: ["exec"] },
  exec: {
    kind: "text",
    value: "COMMAND",
    about: "your own program, which reads JSON lines and prints moves",
  },
  against: {
    kind: "text",
    value: "NAME",
    about: "the built-in opponent in memory (default: greedy)",
  },
  ...fixtureFlags,
  keep: { kind: "path", value: "FOLDER", about: "write a replay of each game that was not won" },
  each: { kind: "switch", about: "first print a line for each game" },
  json: { kind: "switch", about: "print the totals, and each game with --each, as JSON" },
} as const satisfies Flags;

export const tournamentFlags = {
  entrants: { kind: "path", value: "FILE", about: "a table with the columns name and command" },
  ...fixtureFlags,
  games: { ...games, most: 100_000, about: "how many games each bot, or each pair, plays" },
  keep: { kind: "path", value: "FOLDER", about: "write a replay of each lost game" },
  jobs: {
    kind: "integer",
    value: "N",
    least: 1,
    most: 64,
    about: "how many games to play at once, instead of one on each core",
  },
  csv: { kind: "switch", about: "print the standings for a spreadsheet", excludes: ["json"] },
  json: { kind: "switch", about: "print the standings as one JSON object" },
} as const satisfies Flags;
