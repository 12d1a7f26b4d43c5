import { itemAt } from "../../engine/lists.ts";
import { textWidth } from "../../text/graphemes.ts";
import { padEnd } from "../../text/layout.ts";
import type { Sheet, SheetRow } from "../../text/sheet.ts";
import type { Table } from "../table.ts";

const rule = /^[\s|:+-]*$/;
const emphasised = /^(\*\*|`)(.+)\1(\\?\*)?$/;

/** A cell as a reader of the rendered page sees it. */
function rendered(cell: string): string {
  return cell
    .trim()
    .replace(emphasised, "$2$3")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1");
}

/** The bar at the start of a row is optional. The one at its end only adds an empty cell. */
function cellsOf(line: string): string[] {
  const row = line.trim().replace(/^\|/, "");
  if (!/[\\`]|\*\*/.test(row)) return row.split("|");
  const cells: string[] = [];
  let start = 0;
  for (const { 0: found, index } of row.matchAll(/\\.|\|/g)) {
    if (found !== "|") continue;
    cells.push(row.slice(start, index));
    start = index + 1;
  }
  return [...cells, row.slice(start)].map(rendered);
}

/** The lines of a text from a line on, without splitting the whole. */
function* linesFrom(text: string, first: number): Generator<{ line: number; text: string }> {
  for (let line = 1, start = 0; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    if (line >= first) yield { line, text: text.slice(start, end) };
    start = end + 1;
  }
}

/**
 * Reads a sheet with bars between its cells again as Markdown, if it is that: there a quote is only
 * a character, a backslash escapes, and the table ends where prose begins.
 */
export function asMarkdown(sheet: Sheet, text: string): Sheet {
  const { line: headerLine } = sheet.header;
  const [header, beneath] = linesFrom(text, headerLine);
  const ruled = beneath?.text.includes("-") && rule.test(beneath.text);
  if (sheet.delimiter !== "|" || !header || !(ruled || /^\s*\|/.test(header.text))) return sheet;

  function forEachRow(visit: (row: SheetRow) => void): void {
    let ruleDue = true;
    for (const { line, text: lineText } of linesFrom(text, headerLine + 1)) {
      if (/^[\s|]*$/.test(lineText)) continue;
      const isRule = ruleDue && rule.test(lineText);
      ruleDue = false;
      if (isRule) continue;
      if (!lineText.includes("|")) return;
      visit({ line, cells: cellsOf(lineText) });
    }
  }

  return { ...sheet, header: { line: headerLine, cells: cellsOf(header.text) }, forEachRow };
}

function escaped(name: string): string {
  return name.replace(/[\\|*`<[]/g, "\\$&");
}

/** A table in the form in which it is also read. */
export function* markdownLines({ events, rows }: Table): Generator<string> {
  const names = rows.map(({ name }) => escaped(name));
  const header = ["State", ...events.map(escaped)];
  const body = rows.map(({ final, targets }, state) => [
    `${names[state]}${final ? "*" : ""}`,
    ...targets.map((to) => (to === undefined ? "" : itemAt(names, to))),
  ]);
  const widths = header.map(() => 3);
  for (const cells of [header, ...body]) {
    for (const [column, cell] of cells.entries()) {
      widths[column] = Math.max(itemAt(widths, column), textWidth(cell));
    }
  }
  for (const cells of [header, widths.map((width) => "-".repeat(width)), ...body]) {
    yield `| ${widths.map((width, column) => padEnd(cells[column] ?? "", width)).join(" | ")} |`;
  }
}
