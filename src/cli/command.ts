import type { Flags, FlagValues } from "../contract/flags.ts";

/** A command as data, so that reading the command line loads none of the code behind it. */
export interface CommandSpec {
  readonly name: string;
  readonly about: string;
  /** The heading under which the help lists it. */
  readonly group?: string;
  readonly hidden?: boolean;
  readonly flags: Flags;
  /** Any number of arguments, at least one, in place of `argument` flags. */
  readonly list?: { readonly value: string; readonly about: string };
  /** What a shell offers for its argument, where the choices are few. */
  readonly words?: readonly string[];
  /** Arguments that must be given. */
  readonly required?: readonly string[];
  /** Flags that are refused when given twice, each with what to do instead. */
  readonly once?: Readonly<Record<string, string>>;
  readonly examples: readonly (readonly [args: string, about: string])[];
  /** Commands beneath this one. */
  readonly commands?: readonly CommandSpec[];
  /** `list` holds the arguments of a command that takes a list. */
  load?(list: readonly string[]): Promise<(given: FlagValues) => Promise<void>>;
}
