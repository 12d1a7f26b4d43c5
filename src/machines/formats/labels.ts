// What Mermaid and DOT have in common: the words on their arrows and in their states.
import { quoted } from "../../text/phrases.ts";
import { type Arrow, eventNames } from "../arrows.ts";
import { isOneCharacter, spellsEpsilon, tidyName } from "../names.ts";
import { outputKind, type Row, type Table } from "../table.ts";
import type { Builder } from "./builder.ts";

/** Turns a form's escapes into characters, or the other way round. */
export type Coding = (text: string) => string;

export interface DrawnArrow {
  readonly from: number;
  readonly to: number;
  /** With a line feed between its lines. */
  readonly label: string;
  readonly line?: number;
}

/** `a, Z → AZ`, as a pushdown automaton's arrow reads, or a Turing machine's `a → b, R`. */
const stackOrTape = /^\S+?\s*(,\s*\S+?\s*(->|→)\s*\S+|(->|→)\s*\S+?\s*,\s*[LRS])$/;
const longestStackLabel = 40;

/** Cuts at commas, but not at those of a call such as `send(a, b)`. */
function betweenCommas(text: string): string[] {
  return text.match(/(?:\w\([^()]*\)|[^,])+/g) ?? [];
}

function namesIn(list: string): string[] {
  const names = betweenCommas(list).map(tidyName).filter(Boolean);
  return names.length > 0 ? names : [","];
}

/** The events and the output in each part of a label: `a, b`, `a, b / x` or `a/x, b/y`. */
function partsOf(label: string): { events: string[]; output: string }[] {
  return label
    .split("\n")
    .flatMap((line) => (line.split("/").length > 2 ? betweenCommas(line) : line))
    .map(tidyName)
    .filter(Boolean)
    .map((part) => {
      const slash = /(^|,)\s*\/\s*(,|$)/.test(part) ? -1 : part.indexOf("/", 1);
      if (slash < 0) return { events: namesIn(part), output: "" };
      return { events: namesIn(part.slice(0, slash)), output: part.slice(slash + 1).trim() };
    });
}

/** `-` and ε stand for no output. */
export function outputIn(text: string, decode: Coding): string {
  return text === "-" || spellsEpsilon(text) ? "" : tidyName(decode(text));
}

/**
 * Adds a drawing's arrows. One without a label is ε among arrows that read single characters,
 * and otherwise an event named after its target.
 */
export function addArrows(builder: Builder, arrows: readonly DrawnArrow[], decode: Coding): void {
  const read = arrows.map((arrow) => ({ ...arrow, parts: partsOf(arrow.label) }));
  const eventOf = (text: string) => (spellsEpsilon(text) ? undefined : tidyName(decode(text)));
  const labelled = read.flatMap(({ parts }) => parts.flatMap(({ events }) => events));
  const readsCharacters =
    labelled.length > 0 && labelled.every((text) => isOneCharacter(eventOf(text) ?? "ε"));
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
        builder.transition(from, eventOf(event) || undefined, to, outputIn(output, decode));
      }
    }
  }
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
    if (text !== "-" && !spellsEpsilon(text)) return this.#escape(text);
    const [first = "", ...rest] = text;
    return this.#entity(first) + this.#escape(rest.join(""));
  }
}
