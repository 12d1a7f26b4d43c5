// What `--must` asks of an answer, besides being right.
import { findingsOf } from "../machines/analysis/check.ts";
import { minimise } from "../machines/analysis/minimise.ts";
import { symbolFinder } from "../machines/names.ts";
import { hasFinalState, hasGaps, type Table } from "../machines/table.ts";
import { count } from "../text/phrases.ts";

export type Form = "dfa" | "complete" | "minimal";

/** An expression's machine may happen to be deterministic, so this asks the text. */
export function isExpression(text: string): boolean {
  return /^\s*regex ?:|<type>\s*re\s*<\/type>/im.test(text);
}

function whyNotDeterministic({ rows, events }: Table): string | undefined {
  for (const { name, targets, epsilon } of rows) {
    if (epsilon) return `It is not a DFA: ${name} has a transition on ε.`;
    const event = events[targets.findIndex((cell) => typeof cell === "object")];
    if (event !== undefined) return `It is not a DFA: ${name} has a choice on ${event}.`;
  }
  return undefined;
}

function whyNotComplete({ rows, events }: Table, alphabet: readonly string[]): string | undefined {
  const find = symbolFinder(events);
  for (const { name, targets } of rows) {
    const event = [...events, ...alphabet].find((one) => targets[find(one) ?? -1] === undefined);
    if (event !== undefined) return `It is not complete: ${name} has no transition on ${event}.`;
  }
  return undefined;
}

/** Textbooks differ on whether the smallest machine keeps its trap state, so either will do. */
function whyNotMinimal(answer: Table, alphabet: readonly string[]): string | undefined {
  const { unreachable, traps, hopeless } = findingsOf(answer);
  if (unreachable.length > 0) return `It is not minimal: ${unreachable[0]} cannot be reached.`;
  const smallest = minimise(answer);
  const hasTrap = hasFinalState(answer) && traps.length + hopeless.length > 0;
  const mayTrap = hasGaps(smallest) || alphabet.length > smallest.events.length;
  const least = smallest.rows.length + Number(hasTrap && mayTrap);
  if (answer.rows.length <= least) return undefined;
  return `It is not minimal: it has ${count(answer.rows.length, "state")}, and ${least} would do.`;
}

/** Why a machine is not of a form, or undefined if it is. `alphabet` is the question's. */
export function whyNotOfForm(
  answer: Table,
  form: Form,
  alphabet: readonly string[],
): string | undefined {
  const choice = whyNotDeterministic(answer);
  if (choice !== undefined || form === "dfa") return choice;
  return form === "complete" ? whyNotComplete(answer, alphabet) : whyNotMinimal(answer, alphabet);
}
