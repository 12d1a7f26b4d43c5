import { graphemes } from "../../text/graphemes.ts";
import { grouped, quoted } from "../../text/phrases.ts";
import { deepestBrackets, mostStates } from "../limits.ts";
import { isEpsilon, tidyName } from "../names.ts";
import { Builder, type Unnamed } from "./builder.ts";

type Expression =
  | { readonly kind: "symbol"; readonly symbol: string | undefined }
  | { readonly kind: "star"; readonly part: Expression }
  | { readonly kind: "union" | "sequence"; readonly parts: readonly Expression[] };

const unionSigns = ["+", "|", "∪"];

class Parser {
  readonly #characters: readonly string[];
  readonly #builder: Builder;
  #at = 0;

  constructor(text: string, builder: Builder) {
    this.#characters = graphemes(tidyName(text).replaceAll(" ", ""));
    this.#builder = builder;
  }

  parse(): Expression {
    if (this.#characters.length === 0) {
      this.#builder.refuse("the expression is empty. Write ε for the empty string.");
    }
    const whole = this.#union(0);
    if (this.#at < this.#characters.length) this.#builder.refuse('a ")" has no "(" before it.');
    return whole;
  }

  #take(...signs: string[]): boolean {
    const found = signs.includes(this.#characters[this.#at] ?? "");
    if (found) this.#at += 1;
    return found;
  }

  #union(depth: number): Expression {
    if (depth > deepestBrackets) {
      this.#builder.refuse(`brackets are nested deeper than the limit of ${deepestBrackets}.`);
    }
    const parts = [this.#sequence(depth)];
    while (this.#take(...unionSigns)) parts.push(this.#sequence(depth));
    return { kind: "union", parts };
  }

  #sequence(depth: number): Expression {
    const parts: Expression[] = [];
    while (![...unionSigns, ")", undefined].includes(this.#characters[this.#at])) {
      let part = this.#single(depth);
      while (this.#take("*")) part = part.kind === "star" ? part : { kind: "star", part };
      parts.push(part);
    }
    if (parts.length > 0) return { kind: "sequence", parts };
    const sofar = this.#characters.slice(Math.max(0, this.#at - 20), this.#at).join("");
    const place = sofar === "" ? "at the start" : `after ${quoted(sofar)}`;
    return this.#builder.refuse(
      `something is missing ${place}. + means "or", and ε is the empty string.`,
    );
  }

  #single(depth: number): Expression {
    if (this.#take("(")) {
      const inner = this.#union(depth + 1);
      return this.#take(")") ? inner : this.#builder.refuse('a "(" is never closed.');
    }
    if (this.#take("*")) this.#builder.refuse('a "*" has nothing before it to repeat.');
    if (this.#take("∅")) return { kind: "union", parts: [] };
    const isLiteral = this.#take("\\");
    const symbol = this.#characters[this.#at] ?? "\\";
    this.#at += 1;
    const isEmpty = !isLiteral && (symbol === "!" || isEpsilon(symbol));
    return { kind: "symbol", symbol: isEmpty ? undefined : symbol };
  }
}

/** A regular expression as JFLAP writes it, as a machine with few ε transitions. */
export function readRegex(text: string, source: string): Unnamed {
  const builder = new Builder(source);
  if (text.length > mostStates) {
    builder.refuse(`the expression is longer than the limit of ${grouped(mostStates)} characters.`);
  }
  const newState = () => builder.state(`q${builder.states.length}`);

  /** Adds the paths of an expression from a state to `end`, or else to a new state, which it gives. */
  function add(expression: Expression, from: number, end?: number): number {
    if (expression.kind === "symbol") {
      const to = end ?? newState();
      builder.transition(from, expression.symbol, to);
      return to;
    }
    if (expression.kind === "star") {
      // A state of its own, so that nothing else can leave from the middle of the loop.
      const loop = newState();
      builder.transition(from, undefined, loop);
      add(expression.part, loop, loop);
      if (end !== undefined) builder.transition(loop, undefined, end);
      return end ?? loop;
    }
    const { kind, parts } = expression;
    if (kind === "sequence" || parts.length === 1) {
      const last = parts.length - 1;
      return parts.reduce(
        (at, part, index) => add(part, at, index === last ? end : undefined),
        from,
      );
    }
    const to = end ?? newState();
    for (const part of parts) add(part, from, to);
    return to;
  }

  builder.draft(add(new Parser(text, builder).parse(), newState())).final = true;
  return builder.finish("reject");
}
