import { arrowsFrom, type Table } from "../table.ts";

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
  yield "stateDiagram-v2";
  yield "  direction LR";
  for (const [state, { name }] of table.rows.entries()) {
    if (ids[state] !== name) yield `  state "${escaped(name)}" as ${ids[state]}`;
  }
  yield `  [*] --> ${ids[0]}`;
  for (const [state, row] of table.rows.entries()) {
    const arrows = arrowsFrom(table, row);
    for (const [to, events] of arrows) {
      yield `  ${ids[state]} --> ${ids[to]} : ${events.map(escaped).join(", ")}`;
    }
    if (row.final) yield `  ${ids[state]} --> [*]`;
    else if (arrows.size === 0) yield `  ${ids[state]}`;
  }
}
