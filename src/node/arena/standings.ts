import Papa from "papaparse";
import { alignColumns, padStart } from "../../text/layout.ts";
import { grouped } from "../../text/phrases.ts";
import type { Tally } from "./tally.ts";

export interface Standing extends Tally {
  readonly name: string;
  readonly score: number;
}

const counts = ["games", "wins", "draws", "losses", "forfeits"] as const;

/** Equal scores share a place. */
function placeOf({ score }: Standing, standings: readonly Standing[]): number {
  return standings.findIndex((other) => other.score === score) + 1;
}

function alignedRight(heading: string, cells: readonly string[]): string[] {
  const column = [heading, ...cells];
  const width = Math.max(...column.map((cell) => cell.length));
  return column.map((cell) => padStart(cell, width));
}

export function standingsLines(standings: readonly Standing[], decimals: number): string[] {
  const figures = (heading: string, show: (standing: Standing) => string) =>
    alignedRight(heading, standings.map(show));
  const columns = [
    figures("place", (standing) => String(placeOf(standing, standings))),
    ["name", ...standings.map(({ name }) => name)],
    figures("score", ({ score }) => score.toFixed(decimals)),
    ...counts.map((name) => figures(name, (standing) => grouped(standing[name]))),
  ];
  const rows = Array.from({ length: standings.length + 1 }, (_, row) =>
    columns.map((column) => column[row] ?? ""),
  );
  return alignColumns(rows);
}

export function standingsCsv(standings: readonly Standing[]): string {
  const rows = standings.map((standing) => ({ place: placeOf(standing, standings), ...standing }));
  // A spreadsheet would run a name that begins like a formula.
  return `${Papa.unparse(rows, { newline: "\n", escapeFormulae: true })}\n`;
}
