import { quoted } from "../../text/phrases.ts";
import { refuseMachine } from "../limits.ts";
import { Builder, type Unnamed } from "./builder.ts";
import { type Expression, parseExpression } from "./expression.ts";

/** A regular expression, as a machine with few ε transitions. */
export function readRegex(text: string, source: string): Unnamed {
  const builder = new Builder(source);
  const newState = () => builder.state(`q${builder.states.length}`);

  /** Adds the paths of an expression from a state to `end`, or else to a new state, which it gives. */
  function add(expression: Expression, from: number, end?: number): number {
    if (expression.kind === "symbol") {
      const to = end ?? newState();
      builder.transition(from, expression.symbol, to);
      return to;
    }
    if ("part" in expression) {
      // States of its own, so that nothing else can leave from the middle of the loop.
      const first = newState();
      const last = expression.kind === "star" ? first : newState();
      builder.transition(from, undefined, first);
      add(expression.part, first, last);
      builder.transition(last, undefined, first);
      if (end !== undefined) builder.transition(last, undefined, end);
      return end ?? last;
    }
    const { kind, parts } = expression;
    if (kind === "sequence") {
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

  builder.draft(add(parseExpression(text, source), newState())).final = true;
  return { ...builder.finish("reject"), statesMissing: true };
}

/** A `#` after a space begins a comment, unless the expression could not end there. */
function withoutComment(line: string, source: string): string {
  let depth = 0;
  for (const { 0: found, index } of line.matchAll(/\\.|[()]|(?<=[^\s+|∪·∘])\s+#/g)) {
    if (found === "(" || found === ")") depth += found === "(" ? 1 : -1;
    if (depth > 0 || !/^\s/.test(found) || line.slice(0, index).trim() === "") continue;
    const [before, after] = [line.slice(0, index), line.slice(index + found.length)];
    const words = after.match(/[\p{L}\p{N}]+/gu) ?? [];
    const isProse = words.some(
      (word) => [...word].some((letter) => !before.includes(letter)) && /\p{L}./u.test(word),
    );
    if (isProse || (/^\s+\d+\s*$/.test(after) && !/\d/.test(before))) return before;
    const cause = `${quoted(`#${after}`)} could be a comment or a part of the expression.`;
    refuseMachine(
      source,
      `${cause} Put a comment on a line of its own, or write \\# for the symbol.`,
    );
  }
  return line;
}

/** What follows `regex:` in a file, where there may be comments. */
export function readRegexLines(text: string, source: string): Unnamed {
  const [first = "", ...rest] = text.trim().split("\n");
  const stray = rest.find((line) => !/^\s*(#|\/\/|$)/.test(line));
  if (stray !== undefined) {
    const cause = `${quoted(stray.trim())} follows the expression, which must be on one line.`;
    refuseMachine(source, `${cause} A comment begins with #.`);
  }
  return readRegex(withoutComment(first, source), source);
}
