import { graphemes, graphemeWidth, textWidth } from "./graphemes.ts";

/** Cuts a text into pieces of at most `width` cells, never through a character. */
function pieces(text: string, width: number): string[] {
  const cut: string[] = [];
  let piece = "";
  let used = 0;
  for (const grapheme of graphemes(text)) {
    const cells = graphemeWidth(grapheme);
    if (used + cells > width && used > 0) {
      cut.push(piece);
      piece = "";
      used = 0;
    }
    piece += grapheme;
    used += cells;
  }
  return [...cut, piece];
}

/** Shortens a text to `width` cells, ending in `…` if something was cut. */
export function truncate(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const [start = ""] = pieces(text, width - 1);
  return `${textWidth(start) < width ? start : ""}…`;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - textWidth(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - textWidth(text))) + text;
}

/** Breaks a paragraph at its spaces, and inside a word only if that is wider than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(" ").flatMap((whole) => pieces(whole, width))) {
    const joined = line === "" ? word : `${line} ${word}`;
    if (line === "" || textWidth(joined) <= width) {
      line = joined;
    } else {
      lines.push(line);
      line = word;
    }
  }
  return [...lines, line];
}

/** Pads the cells of rows so that they line up in columns. */
export function alignColumns(rows: readonly (readonly string[])[], gap = 2): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, textWidth(cell));
    });
  }
  return rows.map((row) =>
    row
      .map((cell, column) => padEnd(cell, (widths[column] ?? 0) + gap))
      .join("")
      .trimEnd(),
  );
}
