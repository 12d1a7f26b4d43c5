import { itemAt } from "../../../engine/lists.ts";
import { arrowsFrom, epsilonEvent } from "../../arrows.ts";
import { keptPlaces, margin, onCircle } from "../../drawing/places.ts";
import { refuseMachine } from "../../limits.ts";
import { isEpsilon, isOneCharacter, spaceEvent } from "../../names.ts";
import { outputKind, type Point, type Table, withStaysWritten } from "../../table.ts";
import { xmlText } from "../entities.ts";
import { wholeLabelsNote, wideBracket } from "./conventions.ts";

/** JFLAP can read a `[` only as a range of one. */
const symbolLabels = new Map([
  [spaceEvent, " "],
  ["[", "[[-[]"],
]);

function element(name: string, text: string | number): string {
  return text === "" ? `<${name}/>` : `<${name}>${xmlText(String(text))}</${name}>`;
}

/** JFLAP draws straight arrows, and nothing to the left of its window or above it. */
function placesForJflap(table: Table): Point[] {
  const places = keptPlaces(table) ?? onCircle(table.rows.length);
  const shift = (axis: keyof Point) => {
    const least = places.reduce((low, place) => Math.min(low, place[axis]), 0);
    return least < 0 ? margin - least : 0;
  };
  const [right, down] = [shift("x"), shift("y")];
  return places.map(({ x, y }) => ({ x: x + right, y: y + down }));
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
  const places = placesForJflap(table);
  const hasWords = events.some((event) => !isOneCharacter(event) || isEpsilon(event));
  if (hasWords && events.some((event) => event.includes(wideBracket))) {
    refuseMachine(
      table.name,
      `an event with ${wideBracket} in its name cannot be written for JFLAP.`,
    );
  }
  const labels = events.map((event) =>
    hasWords ? event.replaceAll("[", wideBracket) : (symbolLabels.get(event) ?? event),
  );
  yield '<?xml version="1.0" encoding="UTF-8" standalone="no"?>';
  yield "<structure>";
  yield `\t${element("type", kind ?? "fa")}`;
  yield "\t<automaton>";
  for (const [state, { name, final, output = "" }] of rows.entries()) {
    yield* block(`<state id="${state}" name="${xmlText(name)}">`, "</state>", [
      element("x", itemAt(places, state).x.toFixed(1)),
      element("y", itemAt(places, state).y.toFixed(1)),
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
