import { graphemes } from "../../../text/graphemes.ts";
import { quoted } from "../../../text/phrases.ts";
import { isTooLong, refuseMachine, tooLongName } from "../../limits.ts";
import { isEpsilon, tidyName } from "../../names.ts";
import { Builder, type Unnamed } from "../builder.ts";
import { readRegex } from "../regex.ts";
import { spaceEvent, wholeLabelsNote } from "./conventions.ts";
import { childNamed, parseXml, placeIn, textIn, type XmlElement } from "./xml.ts";

const unsupported = new Map([
  ["pda", "a pushdown automaton"],
  ["turing", "a Turing machine"],
  ["turingbb", "a Turing machine"],
  ["grammar", "a grammar"],
  ["lsystem", "an L-system"],
  ["regular pumping lemma", "a pumping lemma game"],
  ["context-free pumping lemma", "a pumping lemma game"],
]);

/** The characters of a range such as `[0-9]`, which JFLAP 7 reads as any one of them. */
function rangeOf(label: string): string[] | undefined {
  if (!/^\[[!-~]-[!-~]\]$/.test(label)) return undefined;
  const [first, last] = [label.charCodeAt(1), label.charCodeAt(3)];
  return Array.from({ length: last - first + 1 }, (_, step) => String.fromCharCode(first + step));
}

class AutomatonReader {
  readonly #builder: Builder;
  readonly #type: string;
  readonly #parts: readonly XmlElement[];
  readonly #hasWholeLabels: boolean;
  readonly #states = new Map<string, number>();

  constructor({ children }: XmlElement, type: string, source: string) {
    this.#builder = new Builder(source);
    this.#type = type;
    this.#parts = children;
    this.#hasWholeLabels = children.some((note) => textIn(note, "text") === wholeLabelsNote);
  }

  read(): Unnamed {
    const builder = this.#builder;
    for (const part of this.#parts) if (part.name === "state") this.#readState(part);
    if (builder.states.length > 0 && builder.starts.length === 0) {
      builder.refuse("no state is marked as the initial one.");
    }
    for (const part of this.#parts) if (part.name === "transition") this.#readTransition(part);
    return builder.finish("reject");
  }

  #readState(element: XmlElement): void {
    const builder = this.#builder;
    const id = (element.attributes.id ?? "").trim();
    if (this.#states.has(id)) builder.refuse(`two states have the id ${quoted(id)}.`);
    const state = builder.state(`state ${id}`, element.attributes.name ?? `q${id}`);
    this.#states.set(id, state);
    if (childNamed(element, "initial")) builder.starts.push(state);
    const draft = builder.draft(state);
    draft.final = childNamed(element, "final") !== undefined;
    if (this.#type === "moore") draft.output = tidyName(textIn(element, "output"));
    const about = tidyName(textIn(element, "label"));
    if (about !== "") draft.about = about;
    const place = placeIn(element);
    if (place) draft.place = place;
  }

  #end(element: XmlElement, name: string): number {
    const id = textIn(element, name).trim();
    const state = this.#states.get(id);
    return (
      state ?? this.#builder.refuse(`a transition names the id ${quoted(id)}, which no state has.`)
    );
  }

  #readTransition(element: XmlElement): void {
    const builder = this.#builder;
    const [from, to] = [this.#end(element, "from"), this.#end(element, "to")];
    const written = textIn(element, "read");
    if (isTooLong(written)) builder.refuse(tooLongName);
    // A line break is only the file's layout, but a space is a symbol.
    const label = written.replace(/[ \t]*[\r\n]\s*/g, "");
    const output = this.#type === "mealy" ? tidyName(textIn(element, "transout")) : "";
    const choices = this.#hasWholeLabels ? [tidyName(label) || undefined] : rangeOf(label);
    if (choices) {
      for (const event of choices) builder.transition(from, event, to, output);
      return;
    }
    const symbols = graphemes(isEpsilon(label) ? "" : label).map(
      (one) => tidyName(one) || spaceEvent,
    );
    const last = symbols.pop();
    builder.transition(this.#afterReading(from, symbols), last, to, output);
  }

  /** A state of its own for each symbol on the way. Labels that begin alike share them. */
  #afterReading(from: number, symbols: readonly string[]): number {
    const builder = this.#builder;
    let at = from;
    for (const [index, symbol] of symbols.entries()) {
      const name = `${builder.draft(from).name}.${symbols.slice(0, index + 1).join("")}`;
      const between = builder.state(`after ${at} ${symbol}`, name.slice(0, 100));
      if (this.#type === "moore") builder.draft(between).output = "";
      builder.transition(at, symbol, between);
      at = between;
    }
    return at;
  }
}

/** A file that JFLAP saved. */
export function readJflap(text: string, source: string): Unnamed {
  const structure = childNamed(parseXml(text, source), "structure");
  if (!structure) refuseMachine(source, "this XML is not a JFLAP file: it has no <structure>.");
  if (structure.attributes.type !== undefined) {
    refuseMachine(source, "JFLAP 8's files are not supported. Save it with JFLAP 7.");
  }
  const type = textIn(structure, "type").trim().toLowerCase();
  if (type === "re") return readRegex(textIn(structure, "expression"), source);
  if (["fa", "mealy", "moore"].includes(type)) {
    // JFLAP 4 has no <automaton>.
    return new AutomatonReader(
      childNamed(structure, "automaton") ?? structure,
      type,
      source,
    ).read();
  }
  const kind = unsupported.get(type) ?? "this kind of JFLAP file";
  return refuseMachine(
    source,
    `${kind} (type ${quoted(type)}) is not supported. The types fa, re, mealy and moore are.`,
  );
}
