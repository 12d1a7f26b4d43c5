import type { Point } from "../../../engine/grid.ts";
import { InputError } from "../../../engine/input-error.ts";
import { quoted } from "../../../text/phrases.ts";
import { isOpen, layoutOf, marks, padded, pointOf, tilesMarked } from "./map-graph.ts";

export const largestMap = { width: 100, height: 60 };
export const longestMapName = 255;

const corner: Point = { x: 0, y: 0 };
const legend = "# wall, . dot, o potion, P start, E home, - door and space for floor";

/** `origin` is where the map's top left stands in its file. */
function faultAt(name: string, origin: Point, { x, y }: Point, cause: string): InputError {
  return new InputError(`${name}, line ${origin.y + y + 1}, column ${origin.x + x + 1}: ${cause}`);
}

/** A character in quotes, or its number if quotes would show nothing. */
function named(character: string): string {
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return quoted(character);
  if (character === "\t") return "a tab";
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Throws an InputError at the first thing that keeps some rows from being played. */
export function checkRows(mapRows: readonly string[], name: string, origin = corner): void {
  const fault = (place: Point, cause: string) => faultAt(name, origin, place, cause);
  const { width, height } = largestMap;
  for (const [y, row] of mapRows.entries()) {
    if (y === height)
      throw fault({ x: 0, y }, `the map is taller than the limit of ${height} rows.`);
    const unknown = /[^#.oPE -]/u.exec(row);
    if (unknown) {
      const cause = `unknown character ${named(unknown[0])}. A map has ${legend}.`;
      throw fault({ x: unknown.index, y }, cause);
    }
    if (row.length > width) {
      throw fault({ x: width, y }, `the map is wider than the limit of ${width} tiles.`);
    }
  }

  const rows = padded(mapRows);
  const [start, secondStart] = tilesMarked(rows, marks.start);
  if (start === undefined) {
    throw fault(corner, "the map that begins here has no start. Mark the player's tile with P.");
  }
  const layout = layoutOf(rows);
  if (secondStart !== undefined) {
    throw fault(pointOf(layout, secondStart), "a second start. A map has one P.");
  }
  if (tilesMarked(rows, marks.dot).length === 0) {
    throw fault(corner, "the map that begins here has no dots to eat. Mark some tiles with a dot.");
  }
  for (const item of ["dot", "potion"] as const) {
    const cutOff = tilesMarked(rows, marks[item]).find((tile) => !isOpen(layout, tile));
    if (cutOff !== undefined) {
      const cause = `unreachable ${item}: the player cannot reach it from P. Open a way, or remove it.`;
      throw fault(pointOf(layout, cutOff), cause);
    }
  }
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) if (text[index] === "\n") count++;
  return count;
}

/** The rows of a map file. Blank lines around it, an indent and trailing spaces are no part of it. */
export function readMap(text: string, name: string): string[] {
  const firstMark = text.length - text.trimStart().length;
  const above = text.slice(0, text.lastIndexOf("\n", firstMark) + 1);
  // One line more than the limit is enough to refuse a file of any length.
  const lines = text
    .slice(above.length)
    .trimEnd()
    .split("\n", largestMap.height + 1)
    // A map copied from a web page has no-break spaces for its floor.
    .map((line) => line.trimEnd().replaceAll("\u00a0", marks.floor));
  const indents = lines.filter((line) => line !== "").map((line) => line.search(/\S/));
  const indent = indents.length === 0 ? 0 : Math.min(...indents);
  const rows = lines.map((line) => line.slice(indent));
  checkRows(rows, name, { x: indent, y: countLineEnds(above) });
  return rows;
}
