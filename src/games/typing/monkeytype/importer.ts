import type { Finished, Imported, Importer } from "../../../contract/records.ts";
import { itemAt } from "../../../engine/lists.ts";
import { longest, modeName } from "../mode-name.ts";
import { Cells } from "./cells.ts";
import type { Row } from "./columns.ts";
import { findTable } from "./table.ts";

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
  const named = cells.name("language", /^[\w+#-]{0,60}$/, "a language");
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

/** The funboxes, which change a test's rules, or "" if there were none. */
function funboxOf(cells: Cells): string {
  const funbox = cells.name("funbox", /^[\w,;# -]{0,255}$/, "a list of funboxes");
  return funbox === "none" ? "" : funbox.replace(/\s*[,;#]\s*/g, ",");
}

function whyUnranked(cells: Cells, kind: string, figures: Finished["figures"]): string | undefined {
  if (cells.truth("bailedOut")) return "bailed out";
  // Some funboxes change only the looks, and Monkeytype then allows a best.
  if (funboxOf(cells) !== "" && !cells.truth("isPb")) return "played with a funbox";
  if (kind === "zen") return "zen mode has no text";
  if ((figures.seconds ?? 1) < 1) return "under a second";
  return (figures.wpm ?? 0) > fastestRanked ? `over ${fastestRanked} words a minute` : undefined;
}

const source = { source: "Monkeytype" };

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
  const funbox = funboxOf(cells);
  const details = funbox === "" ? source : { ...source, funbox };
  const result = { id, game: "typing", at, mode, figures, details };
  return cells.fault ?? (unranked ? { ...result, unranked } : result);
}

function isResult(outcome: Finished | string): outcome is Finished {
  return typeof outcome !== "string";
}

export const importer: Importer = {
  reads: "Monkeytype's results CSV",
  read(text) {
    const table = findTable(text);
    if (!table) return undefined;
    const imported: Imported = { results: [], skipped: [] };
    table.forEachRow((readings, line) => {
      const outcomes = readings.map(resultOf);
      const result = outcomes.find(isResult) ?? itemAt(outcomes, outcomes.length - 1);
      if (isResult(result)) imported.results.push(result);
      else imported.skipped.push({ line, cause: result });
    });
    return imported;
  },
};
