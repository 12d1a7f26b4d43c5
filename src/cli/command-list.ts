import { commonFlags, lookFlags, playerFlag, settableFlags } from "../contract/common-flags.ts";
import type { Flags } from "../contract/flags.ts";
import { catalogue } from "../games/catalogue.ts";
import type { CommandSpec } from "./command.ts";
import { botCommands } from "./commands/arena-spec.ts";
import { homeworkCommands } from "./commands/homework-specs.ts";
import { machineCommands } from "./commands/machine-spec.ts";
import { playCommand } from "./commands/play.ts";
import { playersSpec } from "./commands/players-spec.ts";
import { roomCommands } from "./commands/room-specs.ts";

const { json, record, encoding } = commonFlags;

const statisticsFlags: Flags = Object.fromEntries(
  catalogue.flatMap(({ flags }) => Object.entries(flags).filter(([, flag]) => flag.statistics)),
);

const games = catalogue.map(
  (manifest): CommandSpec => ({
    name: manifest.name,
    about: manifest.about,
    group: "Games:",
    flags: { ...manifest.flags, ...commonFlags },
    examples: manifest.examples,
    load: async () => playCommand.bind(undefined, manifest),
  }),
);

const tools: readonly CommandSpec[] = [
  {
    name: "resume",
    about: "Go on with a saved game",
    flags: {
      game: {
        kind: "argument",
        value: "GAME",
        about: "which game; by default the one played last",
      },
      json,
      record,
      ...playerFlag,
      ...settableFlags,
    },
    examples: [["", "go on with the game played last"]],
    load: async () => (await import("./commands/resume.ts")).resumeCommand,
  },
  {
    name: "replay",
    about: "Watch a finished game again",
    flags: {
      file: { kind: "argument", value: "FILE", about: "a replay, or last (the default)" },
      json: { ...json, about: "print a JSON object for the start and for each move" },
      inspect: settableFlags.inspect,
      ...playerFlag,
      ...lookFlags,
    },
    examples: [
      ["last", "watch the game that you finished last"],
      ["game.jsonl", "watch what --record game.jsonl wrote"],
    ],
    load: async () => (await import("./commands/replay.ts")).replayCommand,
  },
  {
    name: "daily",
    about: "Show today's daily results, your streak and lines to share",
    flags: { json: { ...json, about: "print one JSON object" }, ...playerFlag, ...lookFlags },
    examples: [
      ["", "today's results, with a calendar"],
      ["--json", "the same for a script"],
    ],
    load: async () => (await import("./commands/daily.ts")).dailyCommand,
  },
  {
    name: "stats",
    about: "Show games played, streaks and bests",
    flags: {
      game: { kind: "argument", value: "GAME", about: "one game, in full" },
      json: { ...json, about: "print one JSON object" },
      ...statisticsFlags,
      ...playerFlag,
      ...lookFlags,
    },
    examples: [
      ["", "a line for each game"],
      ["--json", "the same for a script"],
    ],
    load: async () => (await import("./commands/stats.ts")).statsCommand,
  },
  {
    name: "export",
    about: "Write the history to standard output",
    flags: {
      csv: { kind: "switch", about: "for a spreadsheet (the default)", excludes: ["json"] },
      json: { kind: "switch", about: "one result a line" },
      all: {
        kind: "switch",
        about: "a backup of every player, or with --as of one",
        excludes: ["csv", "json"],
      },
      ...playerFlag,
    },
    examples: [
      ["--csv > results.csv", "save every result"],
      ["--all > backup.jsonl", "also profiles, saves, replays and settings"],
    ],
    load: async () => (await import("./commands/export.ts")).exportCommand,
  },
  {
    name: "import",
    about: "Add a backup, or results from our export or Monkeytype's",
    flags: {
      file: { kind: "argument", value: "FILE", about: "the export, or - for a pipe" },
      ...playerFlag,
      encoding,
    },
    required: ["file"],
    examples: [["results.csv", "add what is not in the history yet"]],
    load: async () => (await import("./commands/import.ts")).importCommand,
  },
  {
    name: "config",
    about: "Show or change the settings",
    flags: {
      key: { kind: "argument", value: "KEY", about: "theme, or GAME.FLAG for any game's flag" },
      value: { kind: "argument", value: "VALUE", about: "what to set it to" },
      unset: { kind: "switch", about: "remove the key's setting", excludes: ["value"] },
    },
    examples: [
      ["", "list the settings"],
      ["theme dark", "set one"],
      ["theme --unset", "go back to the default"],
    ],
    load: async () => (await import("./commands/config.ts")).configCommand,
  },
  playersSpec,
  ...roomCommands,
  ...botCommands,
  ...machineCommands,
  ...homeworkCommands,
];

export const rootCommand: CommandSpec = {
  name: "coinop",
  about: "A terminal arcade. With no command, it opens the menu.",
  flags: { ...playerFlag, ...lookFlags },
  examples: [
    ["", "choose from the menu"],
    ...catalogue.slice(0, 1).map(({ name }) => [`${name} --help`, "a game's own options"] as const),
  ],
  commands: [...games, ...tools.map((tool) => ({ ...tool, group: "Tools:" }))],
};
