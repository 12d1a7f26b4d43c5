import { printable } from "../../text/printable.ts";
import type { Stroke } from "../drawing/curves.ts";
import type { DrawnState } from "../drawing/drawing.ts";
import { pictureOf } from "../drawing/picture.ts";
import { fontSize, lineHeight, ringGap, rounded } from "../drawing/shapes.ts";
import type { Point, Table } from "../table.ts";
import { xmlText } from "./entities.ts";

const ink = "#1f2430";

function escaped(text: string): string {
  return xmlText(printable(text));
}

function words(lines: readonly string[], { x, y }: Point): string[] {
  // Not every viewer can centre text on its own, so the baselines are worked out here.
  const top = y - ((lines.length - 1) * lineHeight) / 2 + fontSize / 3;
  return lines.map(
    (line, at) =>
      `<text x="${rounded(x)}" y="${rounded(top + at * lineHeight)}">${escaped(line)}</text>`,
  );
}

function border({ place, width, height }: DrawnState, inset: number): string {
  const radius = height / 2 - inset;
  if (width === height)
    return `<circle cx="${rounded(place.x)}" cy="${rounded(place.y)}" r="${radius}"/>`;
  const corner = `x="${rounded(place.x - width / 2 + inset)}" y="${rounded(place.y - radius)}"`;
  return `<rect ${corner} width="${width - 2 * inset}" height="${2 * radius}" rx="${radius}"/>`;
}

function* group(attributes: string, members: readonly string[]): Generator<string> {
  yield `  <g ${attributes}>`;
  for (const member of members) yield `    ${member}`;
  yield "  </g>";
}

/** A machine's diagram as a picture that needs nothing else. */
export function* svgLines(table: Table): Generator<string> {
  const { states, arrows, start, bounds } = pictureOf(table);
  const { x, y, width, height } = bounds;
  const size = `width="${width}" height="${height}"`;
  const strokes: readonly Stroke[] = start ? [start, ...arrows] : arrows;
  yield `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${x} ${y} ${width} ${height}" role="img">`;
  yield `  <title>${escaped(table.name)}</title>`;
  yield `  <rect x="${x}" y="${y}" ${size} fill="#fff"/>`;
  yield* group(
    `fill="none" stroke="${ink}" stroke-width="1.4"`,
    strokes.map(({ path }) => `<path d="${path}"/>`),
  );
  yield* group(
    `fill="${ink}"`,
    strokes.map(({ head }) => `<path d="${head}"/>`),
  );
  yield* group(
    `fill="#f4f6fb" stroke="${ink}" stroke-width="1.4"`,
    states.flatMap((state) =>
      (state.final ? [0, ringGap] : [0]).map((inset) => border(state, inset)),
    ),
  );
  yield* group(
    `fill="${ink}" font-family="Helvetica, Arial, sans-serif" font-size="${fontSize}" text-anchor="middle"`,
    [
      ...states.flatMap(({ text, place }) => words([text], place)),
      ...arrows.flatMap(({ label }) => words(label.lines, label)),
    ],
  );
  yield "</svg>";
}
