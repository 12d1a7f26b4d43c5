import { joinLines, type Line, lineWidth, type Span, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { WordTile } from "../board.ts";

const styles: Record<WordTile["kind"], Style> = {
  hidden: Style.bold,
  sign: Style.bold | Style.verbatim,
  found: Style.bold | Style.verbatim,
  fresh: Style.good | Style.bold | Style.verbatim,
  won: Style.good | Style.bold | Style.verbatim,
  missed: Style.bad | Style.underline | Style.verbatim,
};

export function wordCells(tiles: readonly WordTile[]): Span[] {
  return tiles.map(({ text, kind }) =>
    // The secret's own underscore must not look like a hidden letter.
    span(text, text === "_" && kind === "sign" ? Style.muted | Style.inverse : styles[kind]),
  );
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
export function wordRows(cells: readonly Span[], width: number, { spaced = true } = {}): Line[] {
  let rows: Line[] = [];
  for (const setting of settings.slice(spaced ? 0 : 1)) {
    rows = setRows(cells, width, setting);
    if (rows.length <= setting.rows) break;
  }
  // Underscores are hard to count with letters right beneath them.
  return rows.length === 2 ? rows.toSpliced(1, 0, "") : rows;
}
