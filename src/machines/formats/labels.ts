// What Mermaid and DOT have in common: the words on their arrows and in their states.
import { quoted } from "../../text/phrases.ts";
import { type Arrow, eventNames } from "../arrows.ts";
import { isOneCharacter, spellsEpsilon, tidyName } from "../names.ts";
import { type Missing, outputKind, type Row, type Table } from "../table.ts";
import type { Builder } from "./builder.ts";
import { isOpenSet, namesIn, partsOf, readsAsSet, withSetsOpened } from "./label-parts.ts";

/** Turns a form's escapes into characters, or the other way round. */
export type Coding = (text: string) => string;

export interface DrawnArrow {
  readonly from: number;
  readonly to: number;
  /** With a line feed between its lines. */
  readonly label: string;
  /** Whether a second line would be the first one's output, as in the HTML labels of learned models. */
  readonly isStacked?: boolean;
  readonly line?: number;
}

/** `a, Z → AZ`, as a pushdown automaton's arrow reads, or a Turing machine's `a → b, R`. */
const stackOrTape = /^\S+?\s*(,\s*\S+?\s*(->|→)\s*\S+|(->|→)\s*\S+?\s*,\s*[LRS])$/;
const longestStackLabel = 40;

/** `-` and ε stand for no output. */
export function outputIn(text: string, decode: Coding): string {
  return text === "-" || spellsEpsilon(text) ? "" : tidyName(decode(text));
}

/**
 * Adds a drawing's arrows. One without a label is ε among arrows that read single characters,
 * and otherwise an event named after its target.
 */
export function addArrows(builder: Builder, arrows: readonly DrawnArrow[], decode: Coding): void {
  const eventOf = (text: string) => (spellsEpsilon(text) ? undefined : tidyName(decode(text)));
  const isSymbol = (text: string) => isOneCharacter(eventOf(text) ?? "ε");
  const asAutomaton = arrows.map((arrow) => ({
    ...arrow,
    parts: withSetsOpened(partsOf(arrow.label)),
  }));
  const isAutomaton =
    builder.states.some(({ final }) => final) &&
    asAutomaton.every(({ parts }) =>
      parts.every(({ events }) => events.every((one) => isSymbol(one) || isOpenSet(one))),
    );
  const read = isAutomaton
    ? asAutomaton
    : arrows.map((arrow) => ({ ...arrow, parts: partsOf(arrow.label, arrow.isStacked) }));
  const labelled = read.flatMap(({ parts }) => parts.flatMap(({ events }) => events));
  const readsCharacters = labelled.length > 0 && labelled.every(isSymbol);
  for (const { from, to, label, line, parts } of read) {
    builder.line = line;
    const [first = ""] = label.trim().split("\n");
    if (first.length <= longestStackLabel && stackOrTape.test(first)) {
      builder.refuse(
        `${quoted(first)} is a step of a pushdown automaton or a Turing machine, which are not supported.`,
      );
    }
    if (parts.length === 0) {
      const named = `to ${tidyName(builder.draft(to).name)}`;
      builder.transition(from, readsCharacters ? undefined : named, to);
    }
    for (const { events, output } of parts) {
      for (const event of events) {
        if (isAutomaton && isOpenSet(event)) {
          builder.refuse(
            `${quoted(event)} does not say what the alphabet is. List the arrow's symbols, as in a, b.`,
          );
        }
        builder.transition(from, eventOf(event) || undefined, to, outputIn(output, decode));
      }
    }
  }
}

/** The transitions in what a person types on one arrow. An event that is undefined is ε. */
export function typedLabel(text: string): { event: string | undefined; output: string }[] {
  return withSetsOpened(partsOf(text)).flatMap(({ events, output }) =>
    events.map((event) => ({
      event: spellsEpsilon(event) ? undefined : event,
      output: outputIn(output, (same) => same),
    })),
  );
}

/** Decodes the states' names. If every one reads `name / output`, those are Moore outputs. */
export function settleNames({ states }: Builder, decode: Coding): void {
  const isMoore = states.every(({ name }) => name.indexOf("/") > 0);
  for (const state of states) {
    const end = isMoore ? state.name.indexOf("/") : state.name.length;
    if (isMoore) state.output = outputIn(state.name.slice(end + 1).trim(), decode);
    state.name = decode(state.name.slice(0, end));
  }
}

/** What a diagram's own setting says that a missing transition does. */
export function statedRule(text: string): Missing | undefined {
  return (["stay", "reject"] as const).find((rule) => rule === text.trim().toLowerCase());
}

export function addEvents(builder: Builder, list: string, decode: Coding): void {
  for (const name of namesIn(list)) builder.event(tidyName(decode(name)) || ",");
}

/** Writes a machine's words so that they read back, given how its form writes any one character. */
export class LabelWriter {
  readonly events: readonly string[];
  readonly #table: Table;
  readonly #escape: Coding;
  readonly #entity: Coding;
  readonly #isMoore: boolean;

  constructor(table: Table, escapeText: Coding, entity: Coding) {
    this.#table = table;
    this.#escape = escapeText;
    this.#entity = entity;
    this.#isMoore = outputKind(table) === "moore";
    this.events = table.events.map((event) => this.#word(event));
  }

  /** Whether an event has no arrow, so that only a list of them all would keep it. */
  get hasUnusedEvent(): boolean {
    const { events, rows } = this.#table;
    return events.some((_, event) => rows.every(({ targets }) => targets[event] === undefined));
  }

  state({ name, output }: Row): string {
    const written = this.#escape(name);
    return this.#isMoore ? `${written} / ${output ? this.#word(output) : "ε"}` : written;
  }

  /** An arrow's events, with its output after the last. */
  arrow(arrow: Arrow): string[] {
    const names = eventNames(arrow, this.events);
    if (arrow.output !== undefined) names.push(`${names.pop()} / ${this.#word(arrow.output)}`);
    return names;
  }

  #word(text: string): string {
    if (text !== "-" && !spellsEpsilon(text) && !readsAsSet(text)) return this.#escape(text);
    const [first = "", ...rest] = text;
    return this.#entity(first) + this.#escape(rest.join(""));
  }
}
