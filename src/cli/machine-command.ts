import type { CommandSpec } from "./command.ts";

export const machineCommand: CommandSpec = {
  name: "machine",
  about: "Step through, draw or check a state machine",
  flags: {},
  examples: [],
};
