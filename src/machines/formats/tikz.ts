import type { DrawnLink, DrawnState } from "../drawing/drawing.ts";
import { pictureOf } from "../drawing/picture.ts";
import { loopReach, loopSpread } from "../drawing/routes.ts";
import { stateRadius } from "../drawing/shapes.ts";
import type { Point, Table } from "../table.ts";
import { glyphCommand, texName, texText } from "./tex-text.ts";

/** At this size, ten-point text takes the room that the drawing has left for it. */
const pixelsInCentimetre = 44;
/** In centimetres. TeX cannot count far past five metres. */
const largest = 300;
const sides = new Map([
  [0, "right"],
  [90, "above"],
  [180, "left"],
  [270, "below"],
]);

function centimetres(pixels: number): number {
  return Number((pixels / pixelsInCentimetre).toFixed(2));
}

function stateOptions({ id, final, width, height }: DrawnState, startAngle = 180): string[] {
  return [
    "state",
    ...(id === 0 ? [startAngle === 180 ? "initial" : `initial ${sides.get(startAngle)}`] : []),
    ...(final ? ["accepting"] : []),
    ...(width > height ? ["long", `minimum width=${centimetres(width)}cm`] : []),
  ];
}

function edgeOptions({ from, to, angle }: DrawnLink): string {
  if (from !== to) {
    return angle === 0 ? "" : `[bend ${angle > 0 ? "left" : "right"}=${Math.abs(angle)}]`;
  }
  const ends = `out=${angle + loopSpread}, in=${angle - loopSpread}`;
  return `[loop, ${ends}, distance=${centimetres(loopReach)}cm]`;
}

/** A machine's diagram as a `tikzpicture` to put in a document. */
export function* tikzLines(table: Table): Generator<string> {
  const { states, arrows, start, bounds } = pictureOf(table);
  const shrink = Math.min(1, largest / centimetres(Math.max(bounds.width, bounds.height)));
  const at = ({ x, y }: Point) =>
    `at (${centimetres((x - bounds.x) * shrink)}, ${centimetres((bounds.y - y) * shrink)})`;

  function edge(arrow: DrawnLink): string {
    const { from, to, label } = arrow;
    const words = `{${label.lines.map(texText).join(" \\\\ ")}}`;
    const line = `\\path (s${from}) edge${edgeOptions(arrow)}`;
    if (label.side === undefined) return `${line} (s${to}); \\node ${at(label)} ${words};`;
    const options = [
      ...(label.side === "right" ? ["swap"] : []),
      ...(label.along === 0.5 ? [] : [`pos=${label.along}`]),
    ];
    return `${line} node${options.length > 0 ? `[${options.join(", ")}]` : ""} ${words} (s${to});`;
  }

  const body = [
    ...states.map((state) => {
      const options = stateOptions(state, start?.angle).join(", ");
      return `\\node[${options}] (s${state.id}) ${at(state.place)} {${texName(state.text)}};`;
    }),
    ...arrows.map(edge),
  ];
  const radius = centimetres(stateRadius);
  yield "% In the preamble: \\usepackage{tikz} \\usetikzlibrary{automata}";
  yield "\\begin{tikzpicture}[->, >=stealth, semithick, auto, align=center, inner sep=2pt,";
  yield `    initial text={}, every state/.style={minimum size=${2 * radius}cm, inner sep=1pt},`;
  yield `    long/.style={rectangle, rounded corners=${radius}cm}]`;
  if (body.some((line) => line.includes("\\glyph"))) yield `  ${glyphCommand}`;
  for (const line of body) yield `  ${line}`;
  yield "\\end{tikzpicture}";
}
