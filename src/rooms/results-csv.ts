import Papa from "papaparse";
import { asText } from "../session/formats/history-csv.ts";
import { localTime } from "../text/calendar.ts";
import type { Standing } from "./messages.ts";

const firstColumns = ["round", "game", "place", "name", "result", "points"];
const columns = [...firstColumns, "date", "played"];

export type ResultRow = Readonly<Record<string, string | number | null>>;

interface Played {
  readonly number: number;
  readonly game: string;
  /** Such as the word, or the length of the race. */
  readonly played: string;
  /** In milliseconds since 1970. */
  readonly at: number;
}

/** One round's standings as rows for a spreadsheet, in which names stay text. */
export function resultRows(round: Played, standings: readonly Standing[]): ResultRow[] {
  return standings.map(({ place, name, note, points }) => ({
    round: round.number,
    game: round.game,
    place,
    name: asText(name),
    result: asText(note),
    points,
    date: localTime(round.at),
    played: asText(round.played),
  }));
}

/**
 * The text of a file of results with more rows, in its own order of columns, with its own
 * delimiter and line ends. Undefined if it holds something else.
 */
export function withRows(before: string, rows: readonly ResultRow[]): string | undefined {
  const text = before.trim() === "" ? columns.join(",") : before;
  const [head = "", header = ""] = /^\s*(?:sep=.\s+)?(.*)/i.exec(text) ?? [];
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const { data, meta } = Papa.parse<string[]>(header, { delimitersToGuess: [",", ";", "\t"] });
  const { delimiter } = meta;
  const titles = (data[0] ?? []).map((title) => title.trim().toLowerCase());
  if (!firstColumns.every((title) => titles.includes(title))) return undefined;
  const added = columns.filter((title) => !titles.includes(title));
  const lines = rows.map((row) => {
    const cells = [...titles, ...added].map((title) => (columns.includes(title) ? row[title] : ""));
    return Papa.unparse([cells], { delimiter });
  });
  const kept = [head, ...added].join(delimiter) + text.slice(head.length).replace(/[\r\n]+$/, "");
  return [kept, ...lines, ""].join(newline);
}

export function resultsSheet(rows: readonly ResultRow[]): string {
  return withRows("", rows) ?? "";
}
