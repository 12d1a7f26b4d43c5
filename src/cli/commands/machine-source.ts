import { existsSync } from "node:fs";
import { InputError } from "../../engine/input-error.ts";
import type { Machine } from "../../engine/machine.ts";
import { builtInTables, builtInTablesNamed } from "../../machines/built-in.ts";
import { tidyName } from "../../machines/names.ts";
import type { Missing, Table } from "../../machines/table.ts";
import { listed, quoted } from "../../text/phrases.ts";
import { suggest } from "../../text/suggest.ts";

export interface Reading {
  readonly encoding: string | undefined;
  readonly missing: Missing | undefined;
}

/** The built-in machines that are no game's, and lie in layers above `machines/`. */
export const otherMachines: readonly Machine[] = [];

/** The readers load only now, since a built-in machine needs none. */
async function readNamed(named: string, encoding: string | undefined): Promise<Table> {
  const { readMachine } = await import("../../machines/formats/read-machine.ts");
  if (named.startsWith("regex:")) {
    return { ...readMachine(named, quoted(named)), name: tidyName(named) };
  }
  const { pipeName, readPipedText, readText } = await import("../../node/files/text.ts");
  if (named !== "-") return readMachine(readText(named, encoding), named);
  return { ...readMachine(await readPipedText(encoding), pipeName), name: "machine" };
}

async function tableNamed(named: string, encoding: string | undefined): Promise<Table> {
  const builtIn = await builtInTablesNamed(named, otherMachines);
  if (builtIn.length === 1 && builtIn[0]) return builtIn[0];
  if (/^-$|^regex:|[\\/]/.test(named) || existsSync(named)) return readNamed(named, encoding);
  const known = builtIn.length > 0 ? builtIn : await builtInTables(otherMachines);
  const names = known.map(({ name }) => name);
  throw new InputError(
    builtIn.length > 0
      ? `${named} has several machines. Choose ${listed(names, "or")}.`
      : `There is no machine or file called ${quoted(named)}. ${suggest(named, names)}`,
  );
}

/** The machine that a command line names. A built-in name wins over a file's, which `./` reaches. */
export async function findMachine(named: string, { encoding, missing }: Reading): Promise<Table> {
  const table = await tableNamed(named, encoding);
  return missing ? { ...table, missing } : table;
}
