import { Command, CommanderError, Option } from "commander";
import packageFile from "../../package.json" with { type: "json" };
import { checkClashes, type Flag, type FlagValue, parseFlag } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import { itemAt } from "../engine/lists.ts";
import { alignColumns } from "../text/layout.ts";
import { capitalised, listed, quoted } from "../text/phrases.ts";
import { suggest } from "../text/suggest.ts";
import type { CommandSpec } from "./command.ts";
import { rootCommand } from "./command-list.ts";

/** The flags that were given, an argument among them under its name. */
type Given = Record<string, FlagValue>;

function describe(flag: Flag): string {
  const choices = flag.kind === "choice" ? `: ${listed(flag.choices, "or")}` : "";
  const range = flag.kind === "integer" ? `, ${flag.least} to ${flag.most}` : "";
  const fallback =
    "fallback" in flag && flag.fallback !== "default" ? ` (default: ${flag.fallback})` : "";
  return flag.about + choices + range + fallback;
}

/** Commander only finds the flags. Their values are read as the settings' and the menu's are. */
function addFlag(
  command: Command,
  spec: CommandSpec,
  name: string,
  flag: Flag,
  given: Given,
): void {
  if (flag.kind !== "switch") {
    command.addOption(new Option(`--${name} <${flag.value}>`, describe(flag)));
    command.on(`option:${name}`, (text: string) => {
      const instead = name in given ? spec.once?.[name] : undefined;
      if (instead) throw new InputError(`--${name} can be given only once. ${instead}`);
      given[name] = parseFlag(flag, text, `--${name}`);
    });
    return;
  }
  // Each switch has a hidden opposite, to overrule a default from the settings.
  const opposite = name.startsWith("no-") ? name.slice(3) : `no-${name}`;
  command
    .addOption(new Option(`--${name}`, flag.about))
    .addOption(new Option(`--${opposite}`).hideHelp());
  for (const spelling of [name, opposite]) {
    command.on(`option:${spelling}`, () => {
      given[name] = spelling === name;
    });
  }
}

function addFlags(command: Command, spec: CommandSpec, given: Given): void {
  if (spec.list) command.argument(`<${spec.list.value}...>`, spec.list.about);
  for (const [name, flag] of Object.entries(spec.flags)) {
    if (flag.kind !== "argument") addFlag(command, spec, name, flag, given);
    else
      command.argument(
        spec.required?.includes(name) ? `<${flag.value}>` : `[${flag.value}]`,
        flag.about,
      );
  }
}

async function runCommand(command: Command, spec: CommandSpec, given: Given): Promise<void> {
  const [unknown] = command.args;
  if (spec.commands && unknown !== undefined) {
    const names = spec.commands.filter(({ hidden }) => !hidden).map(({ name }) => name);
    throw new InputError(`Unknown command ${quoted(unknown)}. ${suggest(unknown, names)}`);
  }
  const argumentNames = Object.keys(spec.flags).filter(
    (name) => spec.flags[name]?.kind === "argument",
  );
  const named = spec.list ? [] : command.args;
  for (const [index, text] of named.entries()) given[itemAt(argumentNames, index)] = text;
  checkClashes(spec.flags, given);

  if (spec.load) await (await spec.load(command.args))(given);
  else if (spec !== rootCommand)
    throw new InputError(`${spec.name} needs a game. See coinop ${spec.name} --help.`);
  else if (!(await (await import("./commands/menu.ts")).menuCommand(given))) command.outputHelp();
}

/** In two columns if they fit 80, and otherwise with each explanation under its command. */
function exampleLines({ examples }: CommandSpec, path: string): string[] {
  const rows = examples.map(([rest, about]) => [`  ${path} ${rest}`.trimEnd(), about] as const);
  const columns = alignColumns(rows);
  if (columns.every((line) => line.length <= 80)) return columns;
  return rows.flatMap(([line, about]) => [line, `      ${about}`]);
}

/** Only a command that is named in `args` gets its flags: defining all would delay every start. */
function define(
  command: Command,
  spec: CommandSpec,
  path: string,
  args: readonly string[],
  given: Given,
): void {
  addFlags(command, spec, given);
  command.addHelpText("after", () => ["", "Examples:", ...exampleLines(spec, path)].join("\n"));
  for (const inner of spec.commands ?? []) {
    const child = command
      .command(inner.name, { hidden: inner.hidden ?? false })
      .description(inner.about);
    if (inner.group) child.helpGroup(inner.group);
    if (args.includes(inner.name)) define(child, inner, `${path} ${inner.name}`, args, given);
  }
  // So that a misspelt command is what gets named, and not the flags that follow it.
  if (spec.commands) command.passThroughOptions().allowExcessArguments();
  command.action(() => runCommand(command, spec, given));
}

/** Reads a command line and runs what it names. */
export async function parseAndRun(args: readonly string[]): Promise<void> {
  const program = new Command(rootCommand.name)
    .description(rootCommand.about)
    .version(packageFile.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .commandsGroup("Tools:")
    .helpCommand(false);
  define(program, rootCommand, rootCommand.name, args, {});
  try {
    // `help NAME` is `NAME --help`, so that an unknown name gets a suggestion there too.
    const [first, ...rest] = args;
    await program.parseAsync(first === "help" ? [...rest, "--help"] : args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0)
      throw new InputError(capitalised(error.message.replace(/^error: /, "")));
  }
}
