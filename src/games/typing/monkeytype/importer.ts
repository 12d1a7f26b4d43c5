import type { Finished, Imported, Importer } from "../../../contract/records.ts";
import { longest, modeName } from "../mode-name.ts";
import { Cells } from "./cells.ts";
import { findTable, type Row } from "./table.ts";

const languageCodes = new Map([
  ["english", "en"],
  ["spanish", "es"],
  ["french", "fr"],
]);
/** The most characters in a quote, by the number of its group: short, medium, long and longer. */
const quoteLengths = [longest.short, longest.medium, Infinity, Infinity];
const fastestRanked = 350;
const most = { speed: 1000, seconds: 1_000_000, amount: 1_000_000 };
/** From 2001 to 2286: a time in seconds or in days falls outside. */
const timestamps = { least: 1e12, most: 1e13 - 1 };

function modeOf(cells: Cells, kind: string, row: Row): string {
  const named = cells.name("language", /^[\w+#.-]{0,60}$/, "a language");
  // Larger word lists are named after their language: `english_1k`.
  const [, spoken = "", list] = /^(.*?)(?:_(\d+k))?$/.exec(named) ?? [];
  const language = languageCodes.get(spoken) ?? spoken;
  const marks = { punctuation: cells.truth("punctuation"), numbers: cells.truth("numbers") };
  if (kind === "time" || kind === "words") {
    const amount = cells.whole("mode2", 0, most.amount, "a number of seconds or words");
    return modeName({ kind: kind === "time" ? "time" : "count", amount, language, list, ...marks });
  }
  if (kind !== "quote") return kind;
  const group = row("quoteLength");
  const characters = group === "" ? undefined : quoteLengths[Number(group.replace(",", "."))];
  return modeName({ kind: "passage", characters, language });
}

function figuresOf(cells: Cells): Record<string, number> {
  const figures: Record<string, number> = {
    wpm: cells.number("wpm", most.speed),
    accuracy: cells.number("acc", 100),
  };
  const raw = cells.optionalNumber("rawWpm", most.speed);
  const consistency = cells.optionalNumber("consistency", 100);
  const seconds = cells.optionalNumber("testDuration", most.seconds);
  if (raw !== undefined) figures.raw = raw;
  if (consistency !== undefined) figures.consistency = consistency;
  if (seconds !== undefined) figures.seconds = seconds;
  return figures;
}

function whyUnranked(cells: Cells, kind: string, figures: Finished["figures"]): string | undefined {
  const funbox = cells.name("funbox", /^[\w,;# -]*$/, "a list of funboxes");
  if (cells.truth("bailedOut")) return "bailed out";
  if (funbox !== "" && funbox !== "none") return "played with a funbox";
  if (kind === "zen") return "zen mode has no text";
  if ((figures.seconds ?? 1) < 1) return "under a second";
  return (figures.wpm ?? 0) > fastestRanked ? `over ${fastestRanked} words a minute` : undefined;
}

const details = { source: "Monkeytype" };

/** A row's result, or why it has none. */
function resultOf(row: Row): Finished | string {
  const cells = new Cells(row);
  const id = cells.name("_id", /^[\w-]{1,100}$/, "an id");
  const figures = figuresOf(cells);
  const kind = cells.name("mode", /^(time|words|quote|custom|zen)$/, "a mode of Monkeytype's");
  const mode = modeOf(cells, kind, row);
  // It is not kept, but anything else in this column means that the cells have moved.
  cells.name("difficulty", /^(normal|expert|master|)$/, "a difficulty");
  const unranked = whyUnranked(cells, kind, figures);
  const at = cells.whole("timestamp", timestamps.least, timestamps.most, "a time in milliseconds");
  const result = { id, game: "typing", at, mode, figures, details };
  return cells.fault ?? (unranked ? { ...result, unranked } : result);
}

export const importer: Importer = {
  reads: "Monkeytype's results CSV",
  read(text) {
    const table = findTable(text);
    if (!table) return undefined;
    const imported: Imported = { results: [], skipped: [] };
    table.forEachRow((row, line) => {
      const result = resultOf(row);
      if (typeof result === "string") imported.skipped.push({ line, cause: result });
      else imported.results.push(result);
    });
    return imported;
  },
};
