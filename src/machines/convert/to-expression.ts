import { InputError } from "../../engine/input-error.ts";
import { truncate } from "../../text/layout.ts";
import { grouped, listed } from "../../text/phrases.ts";
import { minimise } from "../analysis/minimise.ts";
import type { Link } from "../drawing/sketch.ts";
import { readAs } from "../formats/read-machine.ts";
import { readRegex } from "../formats/regex.ts";
import {
  longestExpression,
  longestShown,
  mostStatesShown,
  mostStepsShown,
  refuseMachine,
} from "../limits.ts";
import { isDeterministic, stateName, type Table } from "../table.ts";
import { Elimination, type Labelled } from "./elimination.ts";
import { finish, type Step, type Work, type Working } from "./working.ts";

/** An arrow's label is cut short past this. The step's text has the whole. */
const longestLabel = 32;
const mostStatesRemoved = 2000;

function linkOf({ from, to, term }: Labelled): Link {
  return { from, to, lines: [truncate(term.text, longestLabel)] };
}

function firstStep(elimination: Elimination): Step {
  const { board, useless, remaining } = elimination;
  const end = board.rows.length - 1;
  const names = listed(
    useless.map((state) => stateName(board, state)),
    "and",
  );
  const sentences = [
    `Add the state ${stateName(board, 0)}, with ε to ${stateName(board, 1)}, and the state ${stateName(board, end)}, with ε from each final state.`,
    ...(useless.length > 0 ? [`Leave out ${names}, which no accepted string passes through.`] : []),
  ];
  return {
    text: sentences.join(" "),
    lit: [0, end],
    added: [0, ...remaining, end],
    arrows: elimination.arrows().map(linkOf),
  };
}

/** Finds a machine's expression by state elimination, with a step for each state. */
export function* eliminationWorking(table: Table): Work<Working & { readonly expression: string }> {
  if (
    table.rows.length > mostStatesShown ||
    table.rows.length * table.events.length > mostStepsShown
  ) {
    const limit = `${mostStatesShown} states and ${grouped(mostStepsShown)} transitions`;
    refuseMachine(table.name, `finding an expression is shown only up to the limit of ${limit}.`);
  }
  const elimination = new Elimination(table, longestShown);
  const { board } = elimination;
  const name = (state: number) => stateName(board, state);
  const steps = [firstStep(elimination)];
  while (elimination.remaining.size > 0) {
    const removed = elimination.cheapest();
    const changed = yield* elimination.remove(removed);
    const labels = changed.map(
      ({ from, to, term }) => `${name(from)} to ${name(to)} reads ${term.text}`,
    );
    steps.push({
      text: `Remove ${name(removed)}. Now ${labels.join("; ")}.`,
      lit: [...new Set(changed.flatMap(({ from, to }) => [from, to]))],
      arrows: changed.map(linkOf),
      removed,
    });
  }
  const { expression } = elimination;
  steps.push({
    text: `Only the two new states are left, so the expression is ${expression}`,
    lit: [0, board.rows.length - 1],
  });
  const result = { ...readAs(readRegex, expression, table.name), name: table.name };
  return { board, steps, result, expression };
}

function eliminated(table: Table): string {
  if (table.rows.length > mostStatesRemoved) {
    refuseMachine(
      table.name,
      `an expression is found only up to the limit of ${grouped(mostStatesRemoved)} states.`,
    );
  }
  const elimination = new Elimination(table, longestExpression);
  while (elimination.remaining.size > 0) finish(elimination.remove(elimination.cheapest()));
  return elimination.expression;
}

/** An expression for the strings that a machine accepts. Where its own grows too long, its minimal form's may not. */
export function expressionOf(table: Table): string {
  try {
    return eliminated(table);
  } catch (error) {
    if (!(error instanceof InputError) || !isDeterministic(table)) throw error;
    return eliminated(minimise(table));
  }
}
