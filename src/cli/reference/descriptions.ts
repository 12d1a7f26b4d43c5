// What --help, the man page and the completions all say of a command.
import type { Flag } from "../../contract/flags.ts";
import { listed } from "../../text/phrases.ts";
import type { CommandSpec } from "../command.ts";

export function describeFlag(flag: Flag): string {
  const choices = flag.kind === "choice" ? `: ${listed(flag.choices, "or")}` : "";
  const range = flag.kind === "integer" ? `, ${flag.least} to ${flag.most}` : "";
  const fallback =
    "fallback" in flag && flag.fallback !== "default" ? ` (default: ${flag.fallback})` : "";
  return flag.about + choices + range + fallback;
}

/** A command's flags by name, without its arguments. */
export function optionsOf({ flags }: CommandSpec): [name: string, flag: Flag][] {
  return Object.entries(flags).filter(([, flag]) => flag.kind !== "argument");
}

/** Each argument as a usage line writes it, such as `<FILE>` or `[GAME]`, and what it is for. */
export function argumentsOf({
  flags,
  required,
  list,
}: CommandSpec): [usage: string, about: string][] {
  if (list) return [[`<${list.value}...>`, list.about]];
  return Object.entries(flags).flatMap(([name, flag]) => {
    if (flag.kind !== "argument") return [];
    return [[required?.includes(name) ? `<${flag.value}>` : `[${flag.value}]`, flag.about]];
  });
}

export function visibleCommands({ commands = [] }: CommandSpec): CommandSpec[] {
  return commands.filter(({ hidden }) => !hidden);
}
