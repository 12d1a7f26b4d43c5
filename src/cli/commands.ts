import { commonFlags } from "../contract/common-flags.ts";
import { catalogue } from "../games/catalogue.ts";
import type { CommandSpec } from "./command.ts";
import { machineCommand } from "./machine-command.ts";

export const gameCommands: readonly CommandSpec[] = catalogue.map((manifest) => ({
  name: manifest.name,
  about: manifest.about,
  flags: { ...manifest.flags, ...commonFlags },
  examples: manifest.examples,
  load: async () => {
    const { playCommand } = await import("./play.ts");
    return (given) => playCommand(manifest, given);
  },
}));

export const toolCommands: readonly CommandSpec[] = [machineCommand];
