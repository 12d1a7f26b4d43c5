import { Command, CommanderError, Option } from "commander";
import packageFile from "../../package.json" with { type: "json" };
import type { Flag } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import { itemAt } from "../engine/lists.ts";
import { alignColumns } from "../text/layout.ts";
import { capitalised, quoted } from "../text/phrases.ts";
import { suggest } from "../text/suggest.ts";
import type { CommandSpec } from "./command.ts";
import { argumentNamesOf, type Given, giveValue, oppositeOf } from "./quick-parser.ts";
import { argumentsOf, describeFlag, optionsOf, visibleCommands } from "./reference/descriptions.ts";

/** What a command line asks for. */
export interface CommandLine {
  readonly spec: CommandSpec;
  readonly given: Given;
  /** The arguments of a command that takes a list. */
  readonly list: readonly string[];
}

/** What is shared while Commander reads one command line. */
interface Reading {
  readonly args: readonly string[];
  readonly given: Given;
  line?: CommandLine;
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
    command.addOption(new Option(`--${name} <${flag.value}>`, describeFlag(flag)));
    command.on(`option:${name}`, (text: string) => giveValue(spec, given, name, flag, text));
    return;
  }
  const opposite = oppositeOf(name);
  command
    .addOption(new Option(`--${name}`, flag.about))
    .addOption(new Option(`--${opposite}`).hideHelp());
  for (const spelling of [name, opposite]) {
    command.on(`option:${spelling}`, () => {
      given[name] = spelling === name;
    });
  }
}

function lineOf(spec: CommandSpec, words: readonly string[], given: Given): CommandLine {
  if (spec.list) return { spec, given, list: words };
  const [unknown] = words;
  if (spec.commands && unknown !== undefined) {
    const names = visibleCommands(spec).map(({ name }) => name);
    throw new InputError(`Unknown command ${quoted(unknown)}. ${suggest(unknown, names)}`);
  }
  for (const [index, text] of words.entries()) given[itemAt(argumentNamesOf(spec), index)] = text;
  return { spec, given, list: [] };
}

/** In two columns if they fit 80, and otherwise with each explanation under its command. */
function exampleLines({ examples }: CommandSpec, path: string): string[] {
  const rows = examples.map(([rest, about]) => [`  ${path} ${rest}`.trimEnd(), about] as const);
  const columns = alignColumns(rows);
  if (columns.every((line) => line.length <= 80)) return columns;
  return rows.flatMap(([line, about]) => [line, `      ${about}`]);
}

/** Only a command that is named in `args` gets its flags: defining all would delay every start. */
function define(command: Command, spec: CommandSpec, path: string, reading: Reading): void {
  for (const [usage, about] of argumentsOf(spec)) command.argument(usage, about);
  for (const [name, flag] of optionsOf(spec)) addFlag(command, spec, name, flag, reading.given);
  command.addHelpText("after", () => ["", "Examples:", ...exampleLines(spec, path)].join("\n"));
  for (const inner of spec.commands ?? []) {
    const child = command
      .command(inner.name, { hidden: inner.hidden ?? false })
      .description(inner.about);
    if (inner.group) child.helpGroup(inner.group);
    if (reading.args.includes(inner.name)) define(child, inner, `${path} ${inner.name}`, reading);
  }
  // So that a misspelt command is what gets named, and not the flags that follow it.
  if (spec.commands) command.passThroughOptions().allowExcessArguments();
  command.action(() => {
    reading.line = lineOf(spec, command.args, reading.given);
  });
}

/** Reads any command line. Undefined means that it asked for the help or the version, now printed. */
export function parseFully(root: CommandSpec, args: readonly string[]): CommandLine | undefined {
  const reading: Reading = { args, given: {} };
  const program = new Command(root.name)
    .description(root.about)
    .version(packageFile.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .commandsGroup("Tools:")
    .helpCommand(false);
  define(program, root, root.name, reading);
  try {
    // `help NAME` is `NAME --help`, so that an unknown name gets a suggestion there too.
    const [first, ...rest] = args;
    program.parse(first === "help" ? [...rest, "--help"] : args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0)
      throw new InputError(capitalised(error.message.replace(/^error: /, "")));
  }
  return reading.line;
}
