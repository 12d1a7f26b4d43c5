import { catalogue } from "../../games/catalogue.ts";
import type { CommandSpec } from "../command.ts";
import { arenaFlags, tournamentFlags } from "./arena-flags.ts";

const oneContestant = "To compare several bots, use coinop tournament.";

const arena: CommandSpec = {
  name: "arena",
  about: "Measure a bot over many seeded games",
  flags: arenaFlags,
  examples: catalogue.flatMap(({ name, arenaExample }) =>
    arenaExample ? [[`${name} ${arenaExample[0]}`, arenaExample[1]] as const] : [],
  ),
  commands: catalogue.map((manifest) => ({
    name: manifest.name,
    about: `Measure a bot at ${manifest.name}`,
    hidden: !manifest.arenaExample,
    flags: { ...manifest.flags, ...arenaFlags },
    once: { exec: oneContestant, bot: oneContestant },
    examples: manifest.arenaExample ? [manifest.arenaExample] : [],
    load: async () => (await import("./arena.ts")).arenaCommand.bind(undefined, manifest),
  })),
};

const tournamentExamples = [
  ["--entrants class.csv", "rank the bots that class.csv lists"],
  ["--entrants class.csv --keep lost", "and keep the lost games, to watch"],
] as const;

const tournament: CommandSpec = {
  name: "tournament",
  about: "Rank several bots on the same seeded games",
  flags: tournamentFlags,
  examples: tournamentExamples.map(([args, about]) => [`GAME ${args}`, about]),
  commands: catalogue.map((manifest) => ({
    name: manifest.name,
    about: `Rank bots at ${manifest.name}`,
    hidden: !manifest.arenaExample,
    flags: { ...manifest.flags, ...tournamentFlags },
    once: { entrants: "List every bot in one table." },
    examples: tournamentExamples,
    load: async () => (await import("./tournament.ts")).tournamentCommand.bind(undefined, manifest),
  })),
};

export const botCommands: readonly CommandSpec[] = [arena, tournament];
