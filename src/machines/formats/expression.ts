// The syntax of regular expressions, as textbooks and JFLAP write them.
import { graphemes } from "../../text/graphemes.ts";
import { grouped, quoted } from "../../text/phrases.ts";
import { deepestBrackets, longestExpression, refuseMachine } from "../limits.ts";
import { isEpsilon, tidyName } from "../names.ts";
import { emptyString, noState } from "../table.ts";

/** ε is a symbol that is undefined, and ∅ is a union of nothing. */
export type Expression =
  | { readonly kind: "symbol"; readonly symbol: string | undefined }
  | { readonly kind: "star" | "plus"; readonly part: Expression }
  | { readonly kind: "union" | "sequence"; readonly parts: readonly Expression[] };

const signs = {
  union: "+|∪∣",
  star: "*∗⋆✱＊",
  plus: "⁺",
  join: "·⋅∙•∘◦○",
  nothing: "∅⌀",
};

/** LaTeX's names for the signs, as they come along when an exercise is copied. */
const commands = new Map(
  Object.entries({
    varepsilon: "ε",
    epsilon: "ε",
    lambda: "ε",
    emptyset: "∅",
    varnothing: "∅",
    cup: "+",
    mid: "+",
    cdot: "·",
    circ: "·",
    ast: "*",
    star: "*",
    Sigma: "Σ",
    left: "",
    right: "",
  }),
);
const command = new RegExp(String.raw`\\(${[...commands.keys()].join("|")}|.)`, "gu");
const raised = /\\.|\^ *(?:([*∗+])|\{ *([*∗+]) *\})/gu;

/** What other notations mean by more than a symbol, and how that is written here. */
const foreign: readonly (readonly [pattern: RegExp, advice: string])[] = [
  [/^[Σ∑]/, "does not say what the alphabet is. Write its symbols out, as in (a+b)"],
  [/^\[[^\]]*\]?/, 'is not read as a choice. Write + for "or" and round brackets, as in (0+1)'],
  [
    /^\{\d+,?\d*\}|^\{[^{},]+(,[^{},]+)+\}/,
    "is not read as a set or a count. Write it out, as in (a+b) or aaa",
  ],
  [/^\^[\dnk{]|^[²³⁴-⁹ⁿ]/, "is not read as a power. Write it out, as in aaa"],
];

function withPlainSigns(text: string): string {
  return text
    .replace(command, (whole, name: string) => commands.get(name) ?? whole)
    .replace(raised, (whole, bare?: string, braced?: string) => {
      const sign = bare ?? braced;
      return sign === "+" ? signs.plus : (sign ?? whole);
    });
}

class Parser {
  readonly #characters: readonly string[];
  readonly #source: string;
  #at = 0;

  constructor(text: string, source: string) {
    this.#characters = withPlainSigns(tidyName(text)).split(" ").flatMap(graphemes);
    this.#source = source;
  }

  parse(): Expression {
    if (this.#characters.length === 0) {
      this.#refuse("the expression is empty. Write ε for the empty string.");
    }
    const whole = this.#union(0);
    if (this.#at < this.#characters.length) this.#refuse('a ")" has no "(" before it.');
    return whole;
  }

  #refuse(cause: string): never {
    return refuseMachine(this.#source, cause);
  }

  #sees(some: string): boolean {
    const next = this.#characters[this.#at];
    return next !== undefined && some.includes(next);
  }

  #take(some: string): boolean {
    const found = this.#sees(some);
    if (found) this.#at += 1;
    return found;
  }

  #union(depth: number): Expression {
    if (depth > deepestBrackets) {
      this.#refuse(`brackets are nested deeper than the limit of ${deepestBrackets}.`);
    }
    const first = this.#sequence(depth);
    const parts = [first];
    while (this.#take(signs.union)) parts.push(this.#sequence(depth));
    return parts.length === 1 ? first : { kind: "union", parts };
  }

  #isAtEnd(): boolean {
    return this.#at >= this.#characters.length || this.#sees(`${signs.union})`);
  }

  #sequence(depth: number): Expression {
    const first = this.#repeated(depth);
    const parts = [first];
    while (this.#take(signs.join) || !this.#isAtEnd()) parts.push(this.#repeated(depth));
    return parts.length === 1 ? first : { kind: "sequence", parts };
  }

  #repeated(depth: number): Expression {
    let part = this.#single(depth);
    while (this.#sees(signs.star + signs.plus)) {
      const isStar = this.#sees(signs.star) || part.kind === "star";
      this.#at += 1;
      part = { kind: isStar ? "star" : "plus", part: "part" in part ? part.part : part };
    }
    return part;
  }

  #single(depth: number): Expression {
    if (this.#isAtEnd() || this.#sees(signs.join)) {
      const sofar = this.#characters.slice(Math.max(0, this.#at - 20), this.#at).join("");
      const place = sofar === "" ? "at the start" : `after ${quoted(sofar)}`;
      this.#refuse(
        `something is missing ${place}. + means "or", ^+ means "one or more", and ε is the empty string.`,
      );
    }
    if (this.#take("(")) {
      const inner = this.#union(depth + 1);
      return this.#take(")") ? inner : this.#refuse('a "(" is never closed.');
    }
    if (this.#take(signs.star + signs.plus)) this.#refuse('a "*" has nothing before it to repeat.');
    if (this.#take(signs.nothing)) return { kind: "union", parts: [] };
    const isLiteral = this.#take("\\");
    const symbol = this.#characters[this.#at] ?? "\\";
    if (!isLiteral) this.#refuseForeign(symbol);
    else if (/^[dws]$/.test(symbol)) {
      this.#refuse(`"\\${symbol}" is not read as a choice. Write its symbols out, as in (0+1).`);
    }
    this.#at += 1;
    const isEmpty = !isLiteral && (symbol === "!" || isEpsilon(symbol));
    return { kind: "symbol", symbol: isEmpty ? undefined : symbol };
  }

  #refuseForeign(symbol: string): void {
    const ahead = this.#characters.slice(this.#at, this.#at + 40).join("");
    for (const [pattern, advice] of foreign) {
      const [found] = pattern.exec(ahead) ?? [];
      if (found)
        this.#refuse(`${quoted(found)} ${advice}. \\${symbol} is the symbol ${symbol} itself.`);
    }
  }
}

export function parseExpression(text: string, source: string): Expression {
  if (text.length > longestExpression) {
    const limit = grouped(longestExpression);
    refuseMachine(source, `the expression is longer than the limit of ${limit} characters.`);
  }
  return new Parser(text, source).parse();
}

const special = `${Object.values(signs).join("")}()\\![{^#Σ∑²³⁴⁵⁶⁷⁸⁹ⁿ`;

/** A symbol as an expression writes it. */
export function symbolText(symbol: string | undefined): string {
  if (symbol === undefined) return emptyString;
  return special.includes(symbol) || isEpsilon(symbol) ? `\\${symbol}` : symbol;
}

/** An expression with no more brackets than it needs. */
export function expressionText(expression: Expression): string {
  const inner = (part: Expression, ...loose: Expression["kind"][]) => {
    const text = expressionText(part);
    return loose.includes(part.kind) && text !== noState ? `(${text})` : text;
  };
  if (expression.kind === "symbol") return symbolText(expression.symbol);
  if ("part" in expression) {
    return (
      inner(expression.part, "union", "sequence") + (expression.kind === "star" ? "*" : signs.plus)
    );
  }
  if (expression.kind === "union") return expression.parts.map(expressionText).join("+") || noState;
  return expression.parts.map((part) => inner(part, "union")).join("");
}
