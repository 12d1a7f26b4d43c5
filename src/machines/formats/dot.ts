import { arrowsFrom, stateName, type Table } from "../table.ts";

/** Graphviz reads no longer a string than 16,384 bytes. */
const eventsInString = 10;

/** Graphviz reads entities in labels, and takes a name that begins with % for one of its own. */
function quoted(text: string): string {
  const escaped = text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;").replace(/^%/, "&#37;");
  return `"${escaped}"`;
}

/** An arrow's events, on several lines if they are many. */
function labelOf(events: readonly string[]): string {
  const lines: string[] = [];
  for (let first = 0; first < events.length; first += eventsInString) {
    lines.push(quoted(events.slice(first, first + eventsInString).join(", ")));
  }
  return lines.join(' + ",\\n" + ');
}

export function* dotLines(table: Table): Generator<string> {
  const id = (state: number) => quoted(stateName(table, state));
  yield `digraph ${quoted(table.name)} {`;
  yield "  rankdir=LR;";
  yield "  node [shape=box, style=rounded];";
  // No state has an empty name, so the start's dot can.
  yield '  "" [shape=point];';
  for (const [state, { final }] of table.rows.entries()) {
    yield `  ${id(state)}${final ? " [peripheries=2]" : ""};`;
  }
  yield `  "" -> ${id(0)};`;
  for (const [state, row] of table.rows.entries()) {
    for (const [to, events] of arrowsFrom(table, row)) {
      yield `  ${id(state)} -> ${id(to)} [label=${labelOf(events)}];`;
    }
  }
  yield "}";
}
