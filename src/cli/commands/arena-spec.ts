import { catalogue } from "../../games/catalogue.ts";
import type { CommandSpec } from "../command.ts";
import { arenaFlags } from "./arena-flags.ts";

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
    examples: manifest.arenaExample ? [manifest.arenaExample] : [],
    load: async () => (await import("./arena.ts")).arenaCommand.bind(undefined, manifest),
  })),
};

export const botCommands: readonly CommandSpec[] = [arena];
