import { findSheet, type SheetRow } from "../../../text/sheet.ts";
import { asMarkdown, type TableSheet } from "./markdown.ts";
import { pluralHeading, stateHeading, textbookHeading } from "./notation.ts";

/** A table's cells, and which of its columns names the states. */
export interface FoundTable extends TableSheet {
  readonly stateColumn: number;
}

/** Around a table that was pasted from notes. */
const codeFence = /^```\w*$/gm;
const startArrow = /^[ \t|,;"*]*(→|->)/m;
const latexSigns = new Map(
  Object.entries({
    rightarrow: "→",
    to: "→",
    delta: "δ",
    emptyset: "∅",
    varnothing: "∅",
    phi: "∅",
    epsilon: "ε",
    varepsilon: "ε",
    lambda: "λ",
    ast: "*",
  }),
);

/** Markdown's mathematics, such as `$\rightarrow q_0$`, as plain text. */
function withoutLatex(text: string): string {
  if (!/\$[^$\n]{0,20}\\(rightarrow|to|delta)\b/.test(text)) return text;
  return text.replace(/\$([^$\n|]+)\$/g, (_, formula: string) =>
    formula
      .replace(/\\([a-z]+) ?/g, (whole, name: string) => latexSigns.get(name) ?? whole)
      .replace(/[_^]\{([^{}]*)\}|[_^]|\\(?=[{}*])/g, "$1"),
  );
}

/** A table that is drawn with lines, as one with bars. */
function withoutBorders(text: string): string {
  return text.replace(/^[ \t]*[+┌├└╭╰╞╔╠╚─═=-][-+=|─-╿ ]{3,}$/gm, "").replace(/[│┃║]/g, "|");
}

/** A table whose columns are only lined up with spaces, as one with tabs. */
function withTabs(text: string): string {
  return text
    .replace(/ +/g, (spaces) => (spaces.length > 1 ? "  " : " "))
    .replace(/(present|current|next) state/gi, "$1_state")
    .replace(/(?<=→|->|[,{/]|^ *\*) +| +(?=[,}/])/gm, "")
    .replace(/^ +/gm, (_, at: number) => (at === 0 ? "\t" : ""))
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

function findIn(text: string): FoundTable | undefined {
  return (
    headed(text, stateHeading, true) ??
    headed(text, pluralHeading, true) ??
    headed(text, textbookHeading, false) ??
    headed(text, /^δ$/, true) ??
    unheaded(text)
  );
}

export function findTable(saved: string): FoundTable | undefined {
  const text = withoutLatex(saved.replace(codeFence, ""));
  const isDrawn = /^[ \t]*(\+[-=]{2,}\+|[┌├╭╔─]─|╔═)|^[^,;\t\n]*│/m.test(text.slice(0, 2000));
  const found = findIn(isDrawn ? withoutBorders(text) : text);
  if (found) return found;
  // Prose has spaces too, so only a table that plainly is one counts.
  const spaced = findIn(withTabs(withoutBorders(text)));
  return spaced && namesStates(spaced, spaced.stateColumn) ? spaced : undefined;
}
