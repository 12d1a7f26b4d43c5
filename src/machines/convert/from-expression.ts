import { itemAt } from "../../engine/lists.ts";
import { grouped, listed, quoted } from "../../text/phrases.ts";
import type { Link } from "../drawing/sketch.ts";
import { Builder } from "../formats/builder.ts";
import { type Expression, expressionText, parseExpression } from "../formats/expression.ts";
import { longestShown, mostStatesShown } from "../limits.ts";
import { tidyName } from "../names.ts";
import { emptyString } from "../table.ts";
import type { Step, Work, Working } from "./working.ts";

/** The machine for a part of an expression, which is entered at one state and left at one. */
interface Piece {
  readonly start: number;
  readonly end: number;
}

const name = (state: number) => `q${state}`;

/** Thompson's construction, from the symbols up. States are numbered from left to right. */
class Construction {
  readonly steps: Step[] = [];
  readonly builder: Builder;

  constructor(source: string) {
    this.builder = new Builder(source);
  }

  *build(expression: Expression): Work<Piece> {
    const isSequence = expression.kind === "sequence";
    const own = isSequence ? undefined : this.#newState();
    const parts =
      "part" in expression ? [expression.part] : "parts" in expression ? expression.parts : [];
    const pieces: Piece[] = [];
    for (const part of parts) pieces.push(yield* this.build(part));
    const start = own ?? itemAt(pieces, 0).start;
    const end = isSequence ? itemAt(pieces, pieces.length - 1).end : this.#newState();
    const { how, arrows } = this.#join(expression, { start, end }, pieces);
    this.steps.push({
      text: `For ${expressionText(expression)}, ${how}.`,
      lit: Array.from({ length: end - start + 1 }, (_, at) => start + at),
      added: isSequence ? [] : [start, end],
      arrows,
    });
    yield;
    return { start, end };
  }

  #newState(): number {
    const { builder } = this;
    if (builder.states.length === mostStatesShown) {
      builder.refuse(
        `its machine is larger than the limit of ${mostStatesShown} states for which the working is shown.`,
      );
    }
    return builder.state(name(builder.states.length));
  }

  #arrow(from: number, to: number, symbol?: string): Link {
    this.builder.transition(from, symbol, to);
    return { from, to, lines: [symbol ?? emptyString] };
  }

  #join(expression: Expression, { start, end }: Piece, pieces: readonly Piece[]) {
    const [first, last] = [name(start), name(end)];
    if (expression.kind === "symbol") {
      const how = `one arrow from ${first} to ${last} reads ${expression.symbol ?? "nothing"}`;
      return { how, arrows: [this.#arrow(start, end, expression.symbol)] };
    }
    if (expression.kind === "sequence") {
      const arrows = pieces
        .slice(1)
        .map((next, at) => this.#arrow(itemAt(pieces, at).end, next.start));
      const joins = arrows.map(({ from, to }) => `${name(from)} to ${name(to)}`);
      return { how: `ε leads from each part to the next: ${listed(joins, "and")}`, arrows };
    }
    const arrows = pieces.flatMap((piece) => [
      this.#arrow(start, piece.start),
      this.#arrow(piece.end, end),
    ]);
    if (pieces.length === 0) return { how: `no arrow leads from ${first} to ${last}`, arrows };
    if (expression.kind === "union") {
      return {
        how: `ε leads from a new start ${first} into each choice, and from each choice to a new end ${last}`,
        arrows,
      };
    }
    const inner = itemAt(pieces, 0);
    arrows.push(this.#arrow(inner.end, inner.start));
    const how = `a new start ${first} and a new end ${last} go round the part, and ε from ${name(inner.end)} back to ${name(inner.start)} repeats it`;
    if (expression.kind === "plus") return { how, arrows };
    return {
      how: `${how}. Another ε, from ${first} to ${last}, skips it`,
      arrows: [...arrows, this.#arrow(start, end)],
    };
  }
}

/** Builds an expression's automaton a part at a time. */
export function* expressionWorking(text: string): Work<Working> {
  const construction = new Construction(quoted(text));
  const { builder, steps } = construction;
  if (text.length > longestShown) {
    builder.refuse(
      `the working is shown only up to the limit of ${grouped(longestShown)} characters.`,
    );
  }
  const { start, end } = yield* construction.build(parseExpression(text, quoted(text)));
  builder.draft(end).final = true;
  steps.push({
    text: `The start is ${name(start)}, and the one final state is ${name(end)}.`,
    lit: [start, end],
  });
  const result = { ...builder.finish("reject"), name: tidyName(text) };
  return { board: result, steps, result };
}
