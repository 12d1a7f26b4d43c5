// Expressions that are simplified as they are put together.
import { symbolText } from "../formats/expression.ts";
import { emptyString } from "../table.ts";

export interface Term {
  readonly kind: "symbol" | "star" | "sequence" | "union";
  readonly text: string;
  readonly parts: readonly Term[];
  readonly matchesEmpty: boolean;
  /** Of its brackets. */
  readonly depth: number;
}

export function symbol(name: string | undefined): Term {
  return {
    kind: "symbol",
    text: symbolText(name),
    parts: [],
    matchesEmpty: name === undefined,
    depth: 0,
  };
}

const empty = symbol(undefined);

function isEmpty({ text }: Term): boolean {
  return text === emptyString;
}

function opened(term: Term, kind: Term["kind"]): readonly Term[] {
  return term.kind === kind ? term.parts : [term];
}

function joined(kind: "star" | "sequence" | "union", parts: readonly Term[]): Term {
  const needsBrackets = (part: Term) =>
    kind !== "union" && (part.kind === "union" || (kind === "star" && part.kind === "sequence"));
  const texts = parts.map((part) => (needsBrackets(part) ? `(${part.text})` : part.text));
  const mayBeEmpty = ({ matchesEmpty }: Term) => matchesEmpty;
  return {
    kind,
    parts,
    text: kind === "star" ? `${texts.join("")}*` : texts.join(kind === "union" ? "+" : ""),
    matchesEmpty:
      kind === "star" || (kind === "union" ? parts.some(mayBeEmpty) : parts.every(mayBeEmpty)),
    depth: parts.reduce(
      (most, part) => Math.max(most, part.depth + Number(needsBrackets(part))),
      0,
    ),
  };
}

export function sequence(...terms: readonly Term[]): Term {
  const parts = terms
    .flatMap((term) => opened(term, "sequence"))
    .filter((part) => !isEmpty(part))
    .filter((part, at, all) => part.kind !== "star" || part.text !== all[at - 1]?.text);
  return parts.length > 1 ? joined("sequence", parts) : (parts[0] ?? empty);
}

/** `r*` for `rr*` or `r*r`, which differ from it only by ε. */
function starIn({ kind, parts }: Term): Term | undefined {
  if (kind !== "sequence") return undefined;
  return [0, -1]
    .map((at) => ({ end: parts.at(at), rest: parts.toSpliced(at, 1) }))
    .find(({ end, rest }) => end?.kind === "star" && end.parts[0]?.text === sequence(...rest).text)
    ?.end;
}

export function union(...terms: readonly Term[]): Term {
  let parts = terms.flatMap((term) => opened(term, "union"));
  if (parts.some(isEmpty)) parts = parts.map((part) => starIn(part) ?? part);
  if (parts.some((part) => part.matchesEmpty && !isEmpty(part)))
    parts = parts.filter((part) => !isEmpty(part));
  parts = [...new Map(parts.map((part) => [part.text, part])).values()];
  return parts.length > 1 ? joined("union", parts) : (parts[0] ?? empty);
}

export function star(term: Term): Term {
  // Under a star, neither ε nor another star adds anything.
  const choices = opened(term, "union").flatMap((part) => opened(starIn(part) ?? part, "star"));
  const inner = union(...choices.filter((part) => !isEmpty(part)));
  return isEmpty(inner) ? empty : joined("star", [inner]);
}
