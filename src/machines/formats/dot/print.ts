import { arrowsFrom } from "../../arrows.ts";
import { hasGaps, stateName, type Table } from "../../table.ts";
import { entity } from "../entities.ts";
import { LabelWriter } from "../labels.ts";

/** Graphviz reads no longer a string than 16,384 bytes. */
const eventsInString = 10;

/** Graphviz reads entities in labels, and takes a name that begins with % for one of its own. */
function escaped(text: string): string {
  return text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;").replace(/^%/, entity);
}

/** In a label, commas part the events, a slash comes before an output, and an arrow means a stack. */
function escapedWord(text: string): string {
  return escaped(text).replace(/[,/→]|(?<=-)>|(?<=\w)\((?!.*\))|\[(?!.*\])|\{(?!.*\})/g, entity);
}

/** Some events, on several lines if they are many. */
function listOf(events: readonly string[], lineBreak: string): string {
  const lines: string[] = [];
  for (let first = 0; first < events.length; first += eventsInString) {
    lines.push(`"${events.slice(first, first + eventsInString).join(", ")}"`);
  }
  return lines.join(` + ",${lineBreak}" + `);
}

export function* dotLines(table: Table): Generator<string> {
  const id = (state: number) => `"${escaped(stateName(table, state)).replaceAll("/", entity)}"`;
  const labels = new LabelWriter(table, escapedWord, entity);
  yield `digraph "${escaped(table.name)}" {`;
  yield "  rankdir=LR;";
  yield "  node [shape=box, style=rounded];";
  // No state has an empty name, so the start's dot can.
  yield '  "" [shape=point];';
  for (const [state, row] of table.rows.entries()) {
    const attributes = [
      ...(row.output === undefined ? [] : [`label="${labels.state(row)}"`]),
      ...(row.final ? ["peripheries=2"] : []),
    ];
    yield `  ${id(state)}${attributes.length > 0 ? ` [${attributes.join(", ")}]` : ""};`;
  }
  yield `  "" -> ${id(0)};`;
  for (const [state, row] of table.rows.entries()) {
    for (const arrow of arrowsFrom(row)) {
      // An output belongs to the events of its own line.
      const label = listOf(labels.arrow(arrow), arrow.output === undefined ? "\\n" : " ");
      yield `  ${id(state)} -> ${id(arrow.to)} [label=${label}];`;
    }
  }
  // Graphviz passes over attributes that it does not know.
  if (table.missing === "stay" && hasGaps(table)) yield "  missing=stay;";
  if (labels.hasUnusedEvent) yield `  events=${listOf(labels.events, " ")};`;
  yield "}";
}
