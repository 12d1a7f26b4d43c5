import type { Finished, Imported, Importer } from "../../../contract/records.ts";
import { fastestRecord } from "../records/pace.ts";
import { Cells } from "./cells.ts";
import type { Row } from "./columns.ts";
import { type Settings, settingsReader } from "./settings.ts";
import { findTable } from "./table.ts";

const most = { speed: 1000, seconds: 1_000_000 };
/** From 2001 to 2286: a time in seconds or in days falls outside. */
const timestamps = { least: 1e12, most: 1e13 - 1 };

function figuresOf(cells: Cells): Record<string, number> {
  const wpm = cells.number("wpm", most.speed);
  const accuracy = cells.number("acc", 100);
  const raw = cells.optionalNumber("rawWpm", most.speed);
  const consistency = cells.optionalNumber("consistency", 100);
  const seconds = cells.optionalNumber("testDuration", most.seconds);
  // In the history's own order, which spares sorting them again for each line.
  if (consistency !== undefined && raw !== undefined && seconds !== undefined) {
    return { accuracy, consistency, raw, seconds, wpm };
  }
  const figures: Record<string, number> = { accuracy };
  if (consistency !== undefined) figures.consistency = consistency;
  if (raw !== undefined) figures.raw = raw;
  if (seconds !== undefined) figures.seconds = seconds;
  figures.wpm = wpm;
  return figures;
}

function whyImplausible({ seconds = 1, wpm = 0 }: Finished["figures"]): string | undefined {
  if (seconds < 1) return "under a second";
  return wpm > fastestRecord ? `over ${fastestRecord} words a minute` : undefined;
}

/** A row's result, or why it has none. */
function resultOf(row: Row, settings: Settings): Finished | string {
  const { mode, details } = settings;
  const cells = new Cells(row);
  const id = cells.name("_id", /^[\w-]{1,100}$/, "an id");
  const figures = figuresOf(cells);
  const at = cells.whole("timestamp", timestamps.least, timestamps.most, "a time in milliseconds");
  const unranked = settings.unranked ?? whyImplausible(figures);
  return (
    cells.fault ?? settings.fault ?? { id, game: "typing", at, mode, figures, details, unranked }
  );
}

function isResult(outcome: Finished | string): outcome is Finished {
  return typeof outcome !== "string";
}

export const importer: Importer = {
  reads: "Monkeytype's results CSV",
  read(text) {
    const table = findTable(text);
    if (!table) return undefined;
    const settingsOf = settingsReader();
    const imported: Imported = { results: [], skipped: [] };
    table.forEachRow((readings, line) => {
      let result: Finished | string = "";
      for (const row of readings) {
        result = resultOf(row, settingsOf(row));
        if (isResult(result)) break;
      }
      if (isResult(result)) imported.results.push(result);
      else imported.skipped.push({ line, cause: result });
    });
    return imported;
  },
};
