import { checkClashes } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import { rootCommand } from "./command-list.ts";
import type { CommandLine } from "./full-parser.ts";
import { parseQuickly } from "./quick-parser.ts";
import { withReferenceCommands } from "./reference/commands.ts";

const root = withReferenceCommands(rootCommand);

async function read(args: readonly string[]): Promise<CommandLine | undefined> {
  const named = root.commands?.find(({ name }) => name === args[0]);
  const spec = named ?? root;
  const list: string[] = [];
  const given = !named?.commands && parseQuickly(spec, named ? args.slice(1) : args, list);
  if (given) return { spec, given, list };
  return (await import("./full-parser.ts")).parseFully(root, args);
}

/** Reads a command line and runs what it names. */
export async function parseAndRun(args: readonly string[]): Promise<void> {
  const line = await read(args);
  if (!line) return;
  const { spec, given, list } = line;
  checkClashes(spec.flags, given);
  if (spec.load) return (await spec.load(list))(given);
  if (spec !== root) {
    throw new InputError(`${spec.name} needs a game. See coinop ${spec.name} --help.`);
  }
  const opened = await (await import("./commands/menu.ts")).menuCommand(given);
  if (!opened) await read(["--help"]);
}
