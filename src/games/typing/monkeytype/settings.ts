import { longest, modeName } from "../mode-name.ts";
import { Cells } from "./cells.ts";
import type { Column, Row } from "./columns.ts";

/** What a test's settings mean here. */
export interface Settings {
  readonly mode: string;
  readonly details: Readonly<Record<string, string>>;
  readonly unranked: string | undefined;
  /** Why they could not be read. */
  readonly fault: string | undefined;
}

const settingColumns: readonly Column[] = [
  "mode",
  "mode2",
  "quoteLength",
  "language",
  "punctuation",
  "numbers",
  "funbox",
  "difficulty",
  "lazyMode",
  "bailedOut",
  "isPb",
];
const languageCodes = new Map([
  ["english", "en"],
  ["spanish", "es"],
  ["french", "fr"],
  ["german", "de"],
  ["italian", "it"],
  ["portuguese", "pt"],
  ["polish", "pl"],
  ["czech", "cs"],
  ["russian", "ru"],
]);
/** The most characters in a quote, by the number of its group: short, medium, long and longer. */
const quoteLengths = [longest.short, longest.medium, Infinity, Infinity];
const mostAmount = 1_000_000;
const mostRemembered = 10_000;

function modeOf(cells: Cells, kind: string, row: Row): string {
  const named = cells.name("language", /^[\w+#-]{0,60}$/, "a language");
  // Larger word lists are named after their language: `english_1k`.
  const [, spoken = "", list] = /^(.*?)(?:_(\d+k))?$/.exec(named) ?? [];
  const language = languageCodes.get(spoken) ?? spoken;
  const marks = { punctuation: cells.truth("punctuation"), numbers: cells.truth("numbers") };
  if (kind === "time" || kind === "words") {
    const amount = cells.whole("mode2", 0, mostAmount, "a number of seconds or words");
    return modeName({ kind: kind === "time" ? "time" : "count", amount, language, list, ...marks });
  }
  if (kind !== "quote") return kind;
  const group = row("quoteLength");
  const characters = group === "" ? undefined : quoteLengths[Number(group.replace(",", "."))];
  return modeName({ kind: "passage", characters, language });
}

/** The funboxes, which change a test's rules, or "" if there were none. */
function funboxOf(cells: Cells): string {
  const funbox = cells.name("funbox", /^[\w,;# -]{0,255}$/, "a list of funboxes");
  return funbox === "none" ? "" : funbox.replace(/\s*[,;#]\s*/g, ",");
}

function whyUnranked(cells: Cells, kind: string, funbox: string): string | undefined {
  if (cells.truth("bailedOut")) return "bailed out";
  // Some funboxes change only the looks, and Monkeytype then allows a best.
  if (funbox !== "" && !cells.truth("isPb")) return "played with a funbox";
  return kind === "zen" ? "zen mode has no text" : undefined;
}

function settingsOf(row: Row): Settings {
  const cells = new Cells(row);
  const kind = cells.name("mode", /^(time|words|quote|custom|zen)$/, "a mode of Monkeytype's");
  const mode = modeOf(cells, kind, row) + (cells.truth("lazyMode") ? " lazy" : "");
  const funbox = funboxOf(cells);
  // It is not kept, but anything else in this column means that the cells have moved.
  cells.name("difficulty", /^(normal|expert|master|)$/, "a difficulty");
  const unranked = whyUnranked(cells, kind, funbox);
  const details = { ...(funbox !== "" && { funbox }), source: "Monkeytype" };
  return { mode, details, unranked, fault: cells.fault };
}

/** A reader that works out each set of settings once, since years of results repeat a few. */
export function settingsReader(): (row: Row) => Settings {
  const known = new Map<string, Settings>();
  return (row) => {
    const key = settingColumns.map(row).join("\0");
    const remembered = known.get(key);
    if (remembered) return remembered;
    const settings = settingsOf(row);
    if (known.size < mostRemembered) known.set(key, settings);
    return settings;
  };
}
