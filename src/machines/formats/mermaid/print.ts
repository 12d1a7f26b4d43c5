import { arrowsFrom } from "../../arrows.ts";
import { hasGaps, isAutomaton, type Table } from "../../table.ts";
import { LabelWriter } from "../labels.ts";

/** Words that Mermaid's grammar would take for its own at the start of an id. */
const reserved =
  /^(state|note|class|style|default|scale|hide|click|href|acc(title|descr)|as$|end$|root$)|direction/i;

function entity(character: string): string {
  return `#${character.codePointAt(0)};`;
}

/**
 * Labels pass through Mermaid's grammar, Markdown and HTML, so all but letters, digits and spaces
 * become entities. "direction" is a keyword anywhere in a line, even between quotes.
 */
function escaped(text: string): string {
  return text.replace(/[^\p{L}\p{N}\p{M} ]|d(?=irection)/giu, entity);
}

/** A plain name is its own id. No plain name has an underscore, so made-up ids never meet one. */
function idOf(name: string, state: number): string {
  return /^[a-z][a-z\d]*$/i.test(name) && !reserved.test(name) ? name : `s_${state}`;
}

export function* mermaidLines(table: Table): Generator<string> {
  const ids = table.rows.map(({ name }, state) => idOf(name, state));
  const labels = new LabelWriter(table, escaped, entity);
  yield "stateDiagram-v2";
  yield "  direction LR";
  const goesUnsaid = table.missing === "stay" && !isAutomaton(table);
  if (hasGaps(table) && !goesUnsaid) yield `  %% missing: ${table.missing}`;
  if (labels.hasUnusedEvent) yield `  %% events: ${labels.events.join(", ")}`;
  for (const [state, row] of table.rows.entries()) {
    const label = labels.state(row);
    if (ids[state] !== label) yield `  state "${label}" as ${ids[state]}`;
  }
  yield `  [*] --> ${ids[0]}`;
  for (const [state, row] of table.rows.entries()) {
    const arrows = arrowsFrom(row);
    for (const arrow of arrows) {
      yield `  ${ids[state]} --> ${ids[arrow.to]} : ${labels.arrow(arrow).join(", ")}`;
    }
    if (row.final) yield `  ${ids[state]} --> [*]`;
    else if (arrows.length === 0) yield `  ${ids[state]}`;
  }
}
