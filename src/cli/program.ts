import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { lookFlags } from "../contract/common-flags.ts";
import { checkClashes, type Flag, type FlagValue, parseFlag } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import { alignColumns } from "../text/layout.ts";
import { capitalised, listed } from "../text/phrases.ts";
import type { CommandSpec } from "./command.ts";
import { gameCommands, toolCommands } from "./commands.ts";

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
  name: string,
  flag: Flag,
  given: Record<string, FlagValue>,
): void {
  if (flag.kind !== "switch") {
    command.addOption(new Option(`--${name} <${flag.value}>`, describe(flag)));
    command.on(`option:${name}`, (text: string) => {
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

function define(
  command: Command,
  spec: CommandSpec,
  prefix: string,
  inherited: Record<string, FlagValue> = {},
): Record<string, FlagValue> {
  const given: Record<string, FlagValue> = inherited;
  const argumentNames: string[] = [];
  for (const [name, flag] of Object.entries(spec.flags)) {
    if (flag.kind === "argument") {
      command.argument(
        spec.required?.includes(name) ? `<${flag.value}>` : `[${flag.value}]`,
        flag.about,
      );
      argumentNames.push(name);
    } else {
      addFlag(command, name, flag, given);
    }
  }
  command.description(spec.about).addHelpText("after", () => {
    const rows = spec.examples.map(([args, about]) => [`  ${prefix} ${args}`, about]);
    return ["", "Examples:", ...alignColumns(rows)].join("\n");
  });
  for (const inner of spec.commands ?? []) {
    define(command.command(inner.name), inner, `${prefix} ${inner.name}`);
  }
  const { load } = spec;
  if (load) {
    command.action(async () => {
      for (const [index, name] of argumentNames.entries()) {
        const text = command.args[index];
        if (text !== undefined) given[name] = text;
      }
      checkClashes(spec.flags, given);
      await (await load())(given);
    });
  }
  return given;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command("coinop")
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  define(
    program,
    {
      name: "coinop",
      about: "A terminal arcade",
      flags: lookFlags,
      examples: [],
      commands: [...gameCommands, ...toolCommands],
    },
    "coinop",
  );
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0)
      throw new InputError(capitalised(error.message.replace(/^error: /, "")));
  }
}
