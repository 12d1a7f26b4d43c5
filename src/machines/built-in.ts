import type { ListedGame } from "../contract/manifest.ts";
import type { Machine } from "../engine/machine.ts";
import { catalogue } from "../games/catalogue.ts";
import { alignColumns, truncate } from "../text/layout.ts";
import { nameKey } from "./names.ts";
import { parityMachine } from "./parity.ts";
import { markedName, type Table, tableOf } from "./table.ts";

async function tablesOf(manifests: readonly ListedGame[], extra: readonly Machine[]) {
  const games = await Promise.all(manifests.map((manifest) => manifest.load()));
  return [parityMachine, ...games.flatMap(({ machines }) => machines), ...extra].map(tableOf);
}

/**
 * Every built-in machine, with any `extra` that a higher layer runs on. Those that stand alone
 * come first, being the simplest.
 */
export async function builtInTables(extra: readonly Machine[] = []): Promise<Table[]> {
  const tables = await tablesOf(catalogue, extra);
  const isPart = ({ name }: Table) => name.includes(".");
  return [...tables.filter((table) => !isPart(table)), ...tables.filter(isPart)];
}

/** The machine of a name, or all those of a game. Only the game that the name begins with is loaded. */
export async function builtInTablesNamed(
  text: string,
  extra: readonly Machine[] = [],
): Promise<Table[]> {
  const wanted = nameKey(text);
  const [game] = wanted.split(".");
  const manifests = catalogue.filter(({ name }) => name === game);
  const tables = await tablesOf(manifests, extra);
  return tables.filter(({ name }) => name === wanted || name.startsWith(`${wanted}.`));
}

/** A line for each machine, with its states. */
export function listLines(tables: readonly Table[], width: number): string[] {
  const rows = tables.map(({ name, rows }) => [name, rows.map(markedName).join(", ")]);
  return alignColumns(rows).map((line) => truncate(line, width));
}
