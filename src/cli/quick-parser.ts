import { type Flag, type FlagValue, parseFlag } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import type { CommandSpec } from "./command.ts";

/** The flags that were given, an argument among them under its name. */
export type Given = Record<string, FlagValue>;

/** What a command takes. */
type Grammar = Pick<CommandSpec, "flags" | "list" | "required" | "once">;

/** The hidden opposite that each switch has, to overrule a default from the settings. */
export function oppositeOf(name: string): string {
  return name.startsWith("no-") ? name.slice(3) : `no-${name}`;
}

export function argumentNamesOf({ flags }: Grammar): string[] {
  return Object.keys(flags).filter((name) => flags[name]?.kind === "argument");
}

/** Reads the value of a flag that has one, as the settings and the menu read theirs. */
export function giveValue(
  spec: Grammar,
  given: Given,
  name: string,
  flag: Flag,
  text: string,
): void {
  const instead = Object.hasOwn(given, name) ? spec.once?.[name] : undefined;
  if (instead) throw new InputError(`--${name} can be given only once. ${instead}`);
  given[name] = parseFlag(flag, text, `--${name}`);
}

function flagNamed({ flags }: Grammar, name: string): Flag | undefined {
  return Object.hasOwn(flags, name) && flags[name]?.kind !== "argument" ? flags[name] : undefined;
}

/**
 * Reads a command's words if they are plainly right, so that a first frame need not wait for
 * Commander to load. Anything else, such as `--help` or an unknown flag, gives undefined. The
 * arguments of a command that takes a list are added to `list`.
 */
export function parseQuickly(
  spec: Grammar,
  words: readonly string[],
  list: string[] = [],
): Given | undefined {
  const given: Given = {};
  const argumentNames = argumentNamesOf(spec);
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "-" || !word.startsWith("-")) {
      const name = argumentNames.shift();
      if (spec.list) list.push(word);
      else if (name === undefined) return undefined;
      else given[name] = word;
      continue;
    }
    const [, name = "", attached] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    const flag = flagNamed(spec, name);
    if (flag && flag.kind !== "switch") {
      const text = attached ?? rest.shift();
      if (text === undefined) return undefined;
      giveValue(spec, given, name, flag, text);
      continue;
    }
    const switchName = flag ? name : oppositeOf(name);
    const isSwitch = flagNamed(spec, switchName)?.kind === "switch";
    if (!isSwitch || attached !== undefined || name.startsWith("no-no-")) return undefined;
    given[switchName] = flag !== undefined;
  }
  if (spec.list && list.length === 0) return undefined;
  return spec.required?.some((name) => given[name] === undefined) ? undefined : given;
}
