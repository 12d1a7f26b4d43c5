import { graphemes } from "../../../text/graphemes.ts";
import { joinLines, type Line, lineWidth, type Span, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { letterOf } from "../rules/letters.ts";
import { cellsOf, type View } from "../rules/rules.ts";

/** The secret's characters. `word` fills in those of a lost game; `latest` is the last guess. */
export function wordCells(
  view: View,
  word: string | undefined,
  latest: string | undefined,
): Span[] {
  const whole = graphemes(word ?? "");
  return cellsOf(view).map((cell, place) => {
    if (cell === undefined) {
      const missed = whole[place];
      if (missed === undefined) return span("_", Style.bold);
      return span(missed, Style.bad | Style.underline | Style.verbatim);
    }
    // The secret's own underscore must not look like a hidden letter.
    if (cell === "_") return span(cell, Style.muted | Style.inverse);
    const lit = view.state === "won" || (latest !== undefined && letterOf(cell, view) === latest);
    return span(cell, (lit ? Style.good : Style.plain) | Style.bold | Style.verbatim);
  });
}

interface Setting {
  readonly gap: string;
  readonly keepsWords: boolean;
  readonly rows: number;
}

/** From the roomiest to one that holds any secret. */
const settings: readonly Setting[] = [
  { gap: " ", keepsWords: true, rows: 3 },
  { gap: "", keepsWords: true, rows: 4 },
  { gap: "", keepsWords: false, rows: Infinity },
];

function setRows(cells: readonly Span[], width: number, { gap, keepsWords }: Setting): Line[] {
  const rows: Line[] = [];
  let row: Span[] = [];
  let used = 0;
  for (const cell of cells) {
    if (used + lineWidth(cell) > width) {
      const space = keepsWords ? [...row, cell].findLastIndex(({ text }) => text === " ") : -1;
      rows.push(joinLines(space > 0 ? row.slice(0, space) : row, gap));
      const atBreak = space === row.length;
      row = space > 0 ? row.slice(space + 1) : [];
      used = lineWidth(row) + row.length * gap.length;
      if (atBreak) continue;
    }
    row.push(cell);
    used += lineWidth(cell) + gap.length;
  }
  return [...rows, joinLines(row, gap)];
}

/** A secret in as few rows as hold it, with its letters spaced out if there is room. */
export function wordRows(cells: readonly Span[], width: number): Line[] {
  let rows: Line[] = [];
  for (const setting of settings) {
    rows = setRows(cells, width, setting);
    if (rows.length <= setting.rows) break;
  }
  // Underscores are hard to count with letters right beneath them.
  return rows.length === 2 ? rows.toSpliced(1, 0, "") : rows;
}
