import Papa from "papaparse";
import { asText } from "../session/formats/history-csv.ts";
import type { FinishedRound } from "./room.ts";

export const resultsHeader = "round,game,place,name,result,points\n";

/** One round's standings as rows for a spreadsheet, in which names stay text. */
export function resultRows({ number, game, standings }: FinishedRound): string {
  const rows = standings.map(({ place, name, note, points }) => [
    number,
    game,
    place,
    asText(name),
    asText(note),
    points,
  ]);
  return `${Papa.unparse(rows, { newline: "\n" })}\n`;
}
