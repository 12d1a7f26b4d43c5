import type { Sheet, SheetRow } from "../../../text/sheet.ts";

const rule = /^[\s|:+-]*$/;
const emphasised = /^(\*\*|`)(.+)\1(\\?\*)?$/;

export interface TableSheet extends Sheet {
  readonly isMarkdown?: boolean;
}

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
export function asMarkdown(sheet: Sheet, text: string): TableSheet {
  const { line: headerLine } = sheet.header;
  const [header, beneath, third] = linesFrom(text, headerLine);
  const ruled = beneath?.text.includes("-") && rule.test(beneath.text);
  const opensWithBar = (line = "") => /^\s*\|/.test(line);
  if (sheet.delimiter !== "|" || !header || !(ruled || opensWithBar(header.text))) return sheet;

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

  // Where the rows have no outer bars, one that opens the header stands after an empty corner.
  const firstRow = (ruled || beneath?.text.trim() === "" ? third : beneath)?.text;
  const hasCorner =
    opensWithBar(header.text) && !opensWithBar(firstRow) && !/state/i.test(header.text);
  const cells = [...(hasCorner ? [""] : []), ...cellsOf(header.text)];
  return { ...sheet, header: { line: headerLine, cells }, forEachRow, isMarkdown: true };
}
