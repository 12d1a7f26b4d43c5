import { Builder, type Unnamed } from "../builder.ts";
import { entityValue } from "../entities.ts";
import { addArrows, addEvents, settleNames, statedRule } from "../labels.ts";
import { type Attributes, type Edge, type FlatGraph, flatGraph } from "./graph.ts";

const startName = /^_*(start|init(ial)?|begin|entry)_*\d*$/i;

function decode(text: string): string {
  return text.replace(
    /\\(\\)|&#?(\w+);/g,
    (whole, backslash?: string, code = "") => backslash ?? entityValue(code) ?? whole,
  );
}

function withLineBreaks(label: string): string {
  return label.replace(/\\(.)/g, (whole, letter: string) =>
    "nlr".includes(letter) ? "\n" : whole,
  );
}

function labelOf({ attributes }: Edge): string {
  const { label, xlabel, taillabel, headlabel } = attributes;
  return withLineBreaks(label || xlabel || taillabel || headlabel || "");
}

function isFinal({ shape = "", peripheries }: Attributes): boolean {
  return /^double/i.test(shape) || Number(peripheries) > 1;
}

/** A record's two fields, as in `q0|1`, are a state and its output. */
function nameOf(id: string, { label, shape = "" }: Attributes): string {
  if (!label?.trim()) return id;
  const text = withLineBreaks(label.replaceAll("\\\\", "&#92;").replaceAll("\\N", () => id));
  return /record/i.test(shape) ? text.replace(/[{}]/g, "").replace("|", "/") : text;
}

/** The nodes that are no states, but only the far end of an arrow that marks a start or an end. */
function markersOf({ nodes, edges }: FlatGraph): Set<string> {
  const entered = new Set(edges.map(({ to }) => to));
  const left = new Set(edges.map(({ from }) => from));
  const reading = edges.filter((edge) => labelOf(edge).trim() && !startName.test(labelOf(edge)));
  const active = new Set(reading.flatMap(({ from, to }) => [from, to]));
  const markers = [...nodes].filter(([id, attributes]) => {
    const { shape = "", style = "", label = id } = attributes;
    if ((entered.has(id) && left.has(id)) || isFinal(attributes)) return false;
    const isBare = /^(none|plain(text)?)$/i.test(shape);
    const isBlank = label.trim() === "";
    if (/^point$/i.test(shape) || style.includes("invis") || (isBare && isBlank)) return true;
    return !entered.has(id) && !active.has(id) && (isBare || isBlank || startName.test(id));
  });
  return new Set(markers.map(([id]) => id));
}

/** Where no arrow marks it: a state called start, or numbered 0, or else the first arrow's. */
function likelyStart(ids: readonly string[], arrows: readonly Edge[]): string | undefined {
  const named = ids.find((id) => startName.test(id)) ?? ids.find((id) => /^\D*0$/.test(id));
  return named ?? arrows[0]?.from;
}

/** An edge as the arrows that its heads show. */
function asDrawn(edge: Edge): Edge[] {
  const { dir = "", arrowhead, arrowtail } = edge.attributes;
  const back = { ...edge, from: edge.to, to: edge.from };
  if (dir.toLowerCase() === "back") return [back];
  if (dir.toLowerCase() !== "both" || arrowtail === "none") return [edge];
  return arrowhead === "none" ? [back] : [edge, back];
}

/** A Graphviz graph. */
export function readDot(text: string, source: string): Unnamed {
  const whole = flatGraph(text, source);
  const visible = whole.edges.filter(({ attributes }) => !attributes.style?.includes("invis"));
  const graph = { ...whole, edges: visible.flatMap(asDrawn) };
  const builder = new Builder(source);
  const markers = markersOf(graph);
  const states = [...graph.nodes].filter(([id]) => !markers.has(id));
  for (const [id, attributes] of states) {
    builder.draft(builder.state(id, nameOf(id, attributes))).final = isFinal(attributes);
  }
  const arrows: Edge[] = [];
  for (const edge of graph.edges) {
    const [opens, closes] = [markers.has(edge.from), markers.has(edge.to)];
    if (!opens && !closes) arrows.push(edge);
    else if (!closes) builder.starts.push(builder.state(edge.to));
    else if (!opens) builder.draft(builder.state(edge.from)).final = true;
  }
  const ids = states.map(([id]) => id);
  const start = builder.starts.length === 0 ? likelyStart(ids, arrows) : undefined;
  if (start !== undefined) builder.starts.push(builder.state(start));

  const { events, missing } = graph.attributes;
  if (events) addEvents(builder, events, decode);
  settleNames(builder, decode);
  const drawn = arrows.map((edge) => ({
    from: builder.state(edge.from),
    to: builder.state(edge.to),
    label: labelOf(edge),
    isStacked: edge.attributes.markup === "html",
  }));
  addArrows(builder, drawn, decode);
  const stated = statedRule(missing ?? "");
  return { ...builder.finish(stated ?? "reject"), statesMissing: stated !== undefined };
}
