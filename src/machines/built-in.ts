import type { ListedGame } from "../contract/manifest.ts";
import { catalogue } from "../games/catalogue.ts";
import { alignColumns, truncate } from "../text/layout.ts";
import { parityMachine } from "./parity.ts";
import { markedName, nameKey, type Table, tableOf } from "./table.ts";

async function tablesOf(manifests: readonly ListedGame[]): Promise<Table[]> {
  const games = await Promise.all(manifests.map((manifest) => manifest.load()));
  return [parityMachine, ...games.flatMap(({ machines }) => machines)].map(tableOf);
}

/** Every built-in machine. Those that stand alone come first, being the simplest. */
export async function builtInTables(): Promise<Table[]> {
  const tables = await tablesOf(catalogue);
  const isPart = ({ name }: Table) => name.includes(".");
  return [...tables.filter((table) => !isPart(table)), ...tables.filter(isPart)];
}

/** The machine of a name, or all those of a game. Only the game that the name begins with is loaded. */
export async function builtInTablesNamed(text: string): Promise<Table[]> {
  const wanted = nameKey(text);
  const [game] = wanted.split(".");
  const tables = await tablesOf(catalogue.filter(({ name }) => name === game));
  return tables.filter(({ name }) => name === wanted || name.startsWith(`${wanted}.`));
}

/** A line for each machine, with its states. */
export function listLines(tables: readonly Table[], width: number): string[] {
  const rows = tables.map(({ name, rows }) => [name, rows.map(markedName).join(", ")]);
  return alignColumns(rows).map((line) => truncate(line, width));
}
