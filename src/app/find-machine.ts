import type { Files } from "../contract/files.ts";
import { InputError } from "../engine/input-error.ts";
import type { Machine } from "../engine/machine.ts";
import { builtInTables, builtInTablesNamed } from "../machines/built-in.ts";
import { tidyName } from "../machines/names.ts";
import type { Missing, Table } from "../machines/table.ts";
import { roomMachine } from "../rooms/machine.ts";
import { listed, quoted } from "../text/phrases.ts";
import { suggest } from "../text/suggest.ts";

export type MachineFiles = Pick<Files, "text" | "exists">;

export interface FindOptions {
  readonly missing?: Missing | undefined;
  readonly minimal?: boolean | undefined;
}

/** The built-in machines that are no game's, and lie in layers above `machines/`. */
const otherMachines: readonly Machine[] = [roomMachine];

export function allBuiltIn(): Promise<Table[]> {
  return builtInTables(otherMachines);
}

/** The readers load only now, since a built-in machine needs none. */
async function readNamed(named: string, files: MachineFiles): Promise<Table> {
  const { readAs, readMachine } = await import("../machines/formats/read-machine.ts");
  if (named.startsWith("regex:")) {
    const { readRegex } = await import("../machines/formats/regex.ts");
    return {
      ...readAs(readRegex, named.slice("regex:".length), quoted(named)),
      name: tidyName(named),
    };
  }
  const text = await files.text(named);
  if (named !== "-") return readMachine(text, named);
  return { ...readMachine(text, "The piped text"), name: "machine" };
}

async function tableNamed(named: string, files: MachineFiles): Promise<Table> {
  if (/^-$|^regex:|[\\/]/.test(named)) return readNamed(named, files);
  const builtIn = await builtInTablesNamed(named, otherMachines);
  if (builtIn.length === 1 && builtIn[0]) return builtIn[0];
  if (files.exists(named)) return readNamed(named, files);
  const names = (builtIn.length > 0 ? builtIn : await allBuiltIn()).map(({ name }) => name);
  if (builtIn.length > 0) {
    throw new InputError(`${named} has several machines. Choose ${listed(names, "or")}.`);
  }
  const advice = /[*+|(]/.test(named)
    ? "If it is an expression, write regex: before it."
    : suggest(named, names);
  throw new InputError(`There is no machine or file called ${quoted(named)}. ${advice}`);
}

/** The machine that a command names. A built-in name wins over a file's, which `./` then reaches. */
export async function findMachine(
  named: string,
  files: MachineFiles,
  { missing, minimal }: FindOptions = {},
): Promise<Table> {
  const found = await tableNamed(named, files);
  const table = missing ? { ...found, missing } : found;
  return minimal ? (await import("../machines/analysis/minimise.ts")).minimise(table) : table;
}
