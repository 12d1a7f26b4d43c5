// JFLAP 8 saves each part of a definition as a <structure> of its own type.
import { isOneCharacter, tidyName } from "../../names.ts";
import { Builder, type Unnamed } from "../builder.ts";
import { addPath, labelIn, symbolsOf } from "./labels.ts";
import { States } from "./states.ts";
import { childNamed, placeIn, textIn, type XmlElement } from "./xml.ts";

const wrappers = ["editor_panel", "transition_graph", "block_tm_graph"];

/** The definition itself, inside the editor's wrappers if it has them. */
export function definitionIn(structure: XmlElement): XmlElement {
  const inner = childNamed(structure, "structure");
  return inner && wrappers.includes(structure.attributes.type ?? "")
    ? definitionIn(inner)
    : structure;
}

export function membersOf({ children }: XmlElement, type: string): XmlElement[] {
  return children.find(({ attributes }) => attributes.type === type)?.children ?? [];
}

function pointsIn(structure: XmlElement): XmlElement[] {
  const inner = childNamed(structure, "structure");
  return childNamed(structure, "state_point_map")?.children ?? (inner ? pointsIn(inner) : []);
}

/** A finite automaton that JFLAP 8 saved. Its alphabet may have symbols of several characters. */
export function readAutomaton8(structure: XmlElement, source: string): Unnamed {
  const definition = definitionIn(structure);
  const builder = new Builder(source);
  const states = new States(builder);
  const stateOf = (element: XmlElement | undefined, user?: string) =>
    states.named(element ? textIn(element, "id") : "", user);

  for (const state of membersOf(definition, "state_set")) {
    states.add(textIn(state, "id"), childNamed(state, "name")?.text);
  }
  for (const state of membersOf(definition, "start_state")) {
    // A machine without a start has an empty one.
    if (childNamed(state, "id")) builder.starts.push(stateOf(state, "the start"));
  }
  states.checkStart();
  for (const state of membersOf(definition, "final_states")) {
    builder.draft(stateOf(state, "the list of final states")).final = true;
  }
  for (const entry of pointsIn(structure)) {
    const state = states.find(textIn(entry, "state"));
    const place = placeIn(childNamed(entry, "point") ?? entry);
    if (state !== undefined && place) builder.draft(state).place = place;
  }
  const alphabet = membersOf(definition, "input_alph")
    .map(({ text }) => tidyName(text))
    .filter(Boolean);
  for (const symbol of alphabet) builder.event(symbol);
  const words = new Set(alphabet.filter((symbol) => !isOneCharacter(symbol)));
  for (const transition of membersOf(definition, "transition_set")) {
    const label = labelIn(builder, textIn(transition, "input"));
    const symbols = words.has(tidyName(label)) ? [tidyName(label)] : symbolsOf(builder, label);
    const [from, to] = [childNamed(transition, "from"), childNamed(transition, "to")];
    addPath(builder, stateOf(from), symbols, stateOf(to));
  }
  return builder.finish("reject");
}
