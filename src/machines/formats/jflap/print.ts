import { itemAt } from "../../../engine/lists.ts";
import { arrowsFrom, epsilonEvent } from "../../arrows.ts";
import { isEpsilon, isOneCharacter } from "../../names.ts";
import { outputKind, type Table, withStaysWritten } from "../../table.ts";
import { entity } from "../entities.ts";
import { spaceEvent, wholeLabelsNote } from "./conventions.ts";

/** In JFLAP's pixels: the least room between two states, and round them all. */
const spacing = 130;
const margin = 80;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, entity);
}

function element(name: string, text: string | number): string {
  return text === "" ? `<${name}/>` : `<${name}>${escaped(String(text))}</${name}>`;
}

/** On a circle no arrow passes through a state. The start is on the left. */
function placeOf(state: number, states: number): string[] {
  const radius = Math.max(spacing, (states * spacing) / (2 * Math.PI));
  const angle = (2 * Math.PI * state) / states;
  const along = (share: number) => (margin + radius * (1 - share)).toFixed(1);
  return [element("x", along(Math.cos(angle))), element("y", along(Math.sin(angle)))];
}

function* block(opening: string, closing: string, lines: readonly string[]): Generator<string> {
  yield `\t\t${opening}`;
  for (const line of lines) yield `\t\t\t${line}`;
  yield `\t\t${closing}`;
}

/** A file that JFLAP opens. There a missing transition rejects, so staying is written as a loop. */
export function* jflapLines(table: Table): Generator<string> {
  const { rows, events } = withStaysWritten(table);
  const kind = outputKind(table);
  const hasWords = events.some((event) => !isOneCharacter(event) || isEpsilon(event));
  const labels = events.map((event) => (event === spaceEvent && !hasWords ? " " : event));
  yield '<?xml version="1.0" encoding="UTF-8" standalone="no"?>';
  yield "<structure>";
  yield `\t${element("type", kind ?? "fa")}`;
  yield "\t<automaton>";
  for (const [state, { name, final, output = "" }] of rows.entries()) {
    yield* block(`<state id="${state}" name="${escaped(name)}">`, "</state>", [
      ...placeOf(state, rows.length),
      ...(state === 0 ? ["<initial/>"] : []),
      ...(final ? ["<final/>"] : []),
      ...(kind === "moore" ? [element("output", output)] : []),
    ]);
  }
  for (const [state, row] of rows.entries()) {
    for (const { to, events: reading, output } of arrowsFrom(row)) {
      for (const event of reading) {
        yield* block("<transition>", "</transition>", [
          element("from", state),
          element("to", to),
          element("read", event === epsilonEvent ? "" : itemAt(labels, event)),
          // JFLAP takes a Moore state's output from the transitions into it.
          ...(kind ? [element("transout", output ?? itemAt(rows, to).output ?? "")] : []),
        ]);
      }
    }
  }
  if (hasWords) {
    const note = [element("text", wholeLabelsNote), element("x", "10.0"), element("y", "10.0")];
    yield* block("<note>", "</note>", note);
  }
  yield "\t</automaton>";
  yield "</structure>";
}
