import { quoted } from "../../../text/phrases.ts";
import { refuseMachine } from "../../limits.ts";
import { tidyName } from "../../names.ts";
import { Builder, type Unnamed } from "../builder.ts";
import { symbolText } from "../expression.ts";
import { readRegex } from "../regex.ts";
import { wholeLabelsNote, wideBracket } from "./conventions.ts";
import { addPath, labelIn, rangeOf, symbolsOf } from "./labels.ts";
import { definitionIn, membersOf, readAutomaton8 } from "./read-8.ts";
import { States } from "./states.ts";
import { childNamed, parseXml, placeIn, textIn, type XmlElement } from "./xml.ts";

const unsupported: readonly (readonly [type: RegExp, name: string])[] = [
  [/^pda$/, "a pushdown automaton"],
  [/^turing|^block_tm$/, "a Turing machine"],
  [/^grammar$/, "a grammar"],
  [/^lsystem$/, "an L-system"],
  [/pumping lemma$/, "a pumping lemma game"],
  [/^(mealy|moore)_machine$/, "JFLAP 8's machine with outputs"],
];

function readAutomaton({ children }: XmlElement, type: string, source: string): Unnamed {
  const builder = new Builder(source);
  const states = new States(builder);
  const hasWholeLabels = children.some((note) => textIn(note, "text") === wholeLabelsNote);
  for (const element of children.filter(({ name }) => name === "state")) {
    const state = states.add(element.attributes.id ?? "", element.attributes.name);
    const draft = builder.draft(state);
    if (childNamed(element, "initial")) builder.starts.push(state);
    draft.final = childNamed(element, "final") !== undefined;
    if (type === "moore") draft.output = tidyName(textIn(element, "output"));
    const [about, place] = [tidyName(textIn(element, "label")), placeIn(element)];
    if (about !== "") draft.about = about;
    if (place) draft.place = place;
  }
  states.checkStart();
  for (const element of children.filter(({ name }) => name === "transition")) {
    const [from, to] = [states.named(textIn(element, "from")), states.named(textIn(element, "to"))];
    const label = labelIn(builder, textIn(element, "read"));
    const output = type === "mealy" ? tidyName(textIn(element, "transout")) : "";
    const choices = hasWholeLabels
      ? [tidyName(label).replaceAll(wideBracket, "[") || undefined]
      : rangeOf(builder, label);
    for (const event of choices ?? []) builder.transition(from, event, to, output);
    if (!choices) addPath(builder, from, symbolsOf(builder, label), to, output);
  }
  return builder.finish("reject");
}

/** JFLAP's only signs are `+ * ( ) !` and its letter for the empty string. All else is a symbol to it. */
function readExpression(written: string, source: string): Unnamed {
  const text = written.replace(/[ \t]*[\r\n]\s*/g, "");
  const [sign] = /[\s|∪∗·∘Σ]|\^[*+]|\[[^\]]{2,}\]/.exec(text) ?? [];
  if (sign !== undefined) {
    const what = sign.trim() === "" ? "the space" : quoted(sign);
    refuseMachine(
      source,
      `JFLAP reads ${what} in this expression as input to match. Its only signs are + for "or", *, round brackets, and ! for the empty string.`,
    );
  }
  return readRegex(text.replace(/[^+*()!λε∅]/gu, symbolText), source);
}

/** A file that JFLAP saved. */
export function readJflap(text: string, source: string): Unnamed {
  const structure = childNamed(parseXml(text, source), "structure");
  if (!structure) refuseMachine(source, "this XML is not a JFLAP file: it has no <structure>.");
  const definition = definitionIn(structure);
  const type = (definition.attributes.type ?? textIn(structure, "type")).trim().toLowerCase();
  if (type === "fsa") return readAutomaton8(structure, source);
  if (type === "regex") return readExpression(membersOf(definition, "exp")[0]?.text ?? "", source);
  if (type === "re") return readExpression(textIn(structure, "expression"), source);
  if (["fa", "mealy", "moore"].includes(type)) {
    // JFLAP 4 has no <automaton>.
    return readAutomaton(childNamed(structure, "automaton") ?? structure, type, source);
  }
  const [, kind = "this kind of JFLAP file"] =
    unsupported.find(([pattern]) => pattern.test(type)) ?? [];
  return refuseMachine(
    source,
    `${kind} (type ${quoted(type)}) is not supported. Finite automata, expressions, and JFLAP 7's Mealy and Moore machines are.`,
  );
}
