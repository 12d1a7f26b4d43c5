import { findSheet, type SheetRow } from "../../../text/sheet.ts";
import { withoutLatex } from "./latex.ts";
import { asMarkdown, type TableSheet } from "./markdown.ts";
import { pluralHeading, stateHeading, textbookHeading } from "./notation.ts";

/** A table's cells, and which of its columns names the states. */
export interface FoundTable extends TableSheet {
  readonly stateColumn: number;
}

/** Around a table that was pasted from notes. */
const codeFence = /^```\w*$/gm;
const startArrow = /^[ \t|,;"*]*(→|->)/m;

/** A table that is drawn with lines, as one with bars. */
function withoutBorders(text: string): string {
  return text.replace(/^[ \t]*[+┌├└╭╰╞╔╠╚─═=-][-+=|─-╿ ]{3,}$/gm, "").replace(/[│┃║]/g, "|");
}

/** A table whose columns are only lined up with spaces, as one with tabs. */
function withTabs(text: string, hasEmptyCorner: boolean): string {
  return text
    .replace(/ +/g, (spaces) => (spaces.length > 1 ? "  " : " "))
    .replace(/(present|current|next) state/gi, "$1_state")
    .replace(/(?<=→|->|[,{/]|^ *(→|-?>)? *\*|^ *>) +| +(?=[,}/])/gm, "")
    .replace(/^ +/m, hasEmptyCorner ? "\t" : "")
    .replace(/^ +/gm, "")
    .replace(/ +/g, "\t");
}

function filled(cells: readonly string[]): string[] {
  // A row of Markdown that was cut at the commas in its names.
  return cells[0]?.startsWith("|") ? [] : cells.filter((cell) => cell !== "");
}

function headed(text: string, heading: RegExp, anywhere: boolean): FoundTable | undefined {
  const sheet = findSheet(text, (cells) => {
    const names = filled(cells);
    return (
      names.length > 1 &&
      names.slice(0, anywhere ? undefined : 1).some((name) => heading.test(name))
    );
  });
  if (!sheet) return undefined;
  const table = asMarkdown(sheet, text);
  const stateColumn = table.header.cells.findIndex((cell) => heading.test(cell.trim()));
  return { ...table, stateColumn };
}

/** Whether the rows under a header name states in one column and lead to them in the others. */
function namesStates(table: TableSheet, stateColumn: number): boolean {
  const rows: SheetRow[] = [];
  table.forEachRow((row) => rows.length < 200 && rows.push(row));
  const bare = (cell = "") => cell.replace(/[→>*\s{}-]/g, "").toLowerCase();
  const names = new Set(rows.map(({ cells }) => bare(cells[stateColumn])));
  const first = (cell: string) => bare(cell.split(/[,/]/)[0]);
  const targets = rows.flatMap(({ cells }) => cells.slice(stateColumn + 1).map(first));
  return !names.has("") && targets.some((target) => names.has(target));
}

/** A table with an empty corner, or with any corner if an arrow marks its start. */
function unheaded(text: string): FoundTable | undefined {
  const anyCorner = startArrow.test(text);
  // Titles may look like such a header, so the lines are tried in turn.
  for (let skipped = 0; skipped < 10; skipped++) {
    let passed = 0;
    const sheet = findSheet(text, (cells) => {
      const least = cells[0] === "" ? 1 : 2;
      const fits = filled(cells).length >= least && (anyCorner || cells[0] === "");
      return fits && passed++ === skipped;
    });
    if (!sheet) return undefined;
    const table = asMarkdown(sheet, text);
    const cells = table.header.cells.map((cell) => cell.trim());
    const first = cells.findIndex(Boolean);
    if (/^\*?(→|->)/.test(cells[first] ?? "")) return undefined;
    const corners = [first - 1, ...(anyCorner ? [first] : [])].filter((column) => column >= 0);
    const stateColumn = corners.find((column) => namesStates(table, column));
    if (stateColumn !== undefined) return { ...table, stateColumn };
  }
  return undefined;
}

/** Whether what looks like a header is the row of a state called `q`, in a table that began above. */
function isRowOf({ header, stateColumn }: FoundTable, outer: FoundTable): boolean {
  const name = header.cells[stateColumn]?.replaceAll("*", "").trim() ?? "";
  let isTarget = false;
  outer.forEachRow(({ cells }) => {
    const targets = cells.slice(outer.stateColumn + 1).flatMap((cell) => cell.split(/[\s,/{}*]+/));
    isTarget ||= targets.includes(name);
  });
  return outer.header.line < header.line && isTarget;
}

function findIn(text: string): FoundTable | undefined {
  const plain = headed(text, stateHeading, true) ?? headed(text, pluralHeading, true);
  if (plain) return plain;
  const textbook = headed(text, textbookHeading, false) ?? headed(text, /^δ$/, true);
  if (textbook?.header.line === 1) return textbook;
  const other = unheaded(text);
  return textbook && !(other && isRowOf(textbook, other)) ? textbook : other;
}

export function findTable(saved: string): FoundTable | undefined {
  const text = withoutLatex(saved.replace(codeFence, ""));
  const isDrawn = /^[ \t]*(\+[-=]{2,}\+|[┌├╭╔─]─|╔═)|^[^,;\t\n]*│/m.test(text.slice(0, 2000));
  const found = findIn(isDrawn ? withoutBorders(text) : text);
  if (found) return found;
  // The first indented line may be a header whose corner is empty.
  for (const hasEmptyCorner of [true, false]) {
    const spaced = findIn(withTabs(withoutBorders(text), hasEmptyCorner));
    // Prose has spaces too, so only a table that plainly is one counts.
    if (spaced && namesStates(spaced, spaced.stateColumn)) return spaced;
  }
  return undefined;
}
