// What the page says of a machine as it is drawn.
import { groupedBy } from "../../engine/lists.ts";
import { graphemes } from "../../text/graphemes.ts";
import { count, listed, quoted } from "../../text/phrases.ts";
import { alphabetOf, type Draft, finished, hasOutputs, type Transition } from "./draft.ts";

export interface Remark {
  readonly title: string;
  readonly detail?: string;
  /** A `warning` is most likely a slip. An NFA or a missing transition may well be meant. */
  readonly tone: "good" | "neutral" | "warning";
}

type Leaving = ReadonlyMap<number, readonly Transition[]>;

const mostNamed = 4;

function some(names: readonly string[], last: "and" | "or"): string {
  const more = names.length - mostNamed;
  return listed(more > 1 ? [...names.slice(0, mostNamed), `${more} more`] : names, last);
}

function determinism({ states }: Draft, leaving: Leaving): Remark {
  for (const { id, name } of states) {
    for (const [event, { length }] of groupedBy(leaving.get(id) ?? [], ({ event }) => event)) {
      if (event !== undefined && length === 1) continue;
      const has = event === undefined ? "an ε arrow" : `${length} arrows for ${event}`;
      return { title: "Nondeterministic", detail: `${name} has ${has}`, tone: "neutral" };
    }
  }
  return { title: "Deterministic", tone: "good" };
}

function completeness({ states }: Draft, leaving: Leaving, alphabet: readonly string[]): Remark {
  for (const { id, name } of states) {
    const read = new Set(leaving.get(id)?.map(({ event }) => event));
    const lacking = alphabet.filter((symbol) => !read.has(symbol));
    if (lacking.length === 0) continue;
    return {
      title: "Incomplete",
      detail: `${name} has no arrow for ${some(lacking, "or")}`,
      tone: "neutral",
    };
  }
  return { title: "Complete", tone: "good" };
}

function unreachableIn({ states, start }: Draft, leaving: Leaving) {
  if (start === undefined) return [];
  // A set's loop also visits what is added during it.
  const reached = new Set([start]);
  for (const id of reached) for (const { to } of leaving.get(id) ?? []) reached.add(to);
  return states.filter(({ id }) => !reached.has(id));
}

/** `ab` beside `a` or `b` is far more often two symbols than one. */
function runTogether(alphabet: readonly string[]): Remark[] {
  const symbols = new Set(alphabet);
  const word = alphabet.find((symbol) => {
    const letters = graphemes(symbol);
    return letters.length > 1 && letters.length < 4 && letters.some((one) => symbols.has(one));
  });
  if (word === undefined) return [];
  return [
    { title: `${quoted(word)} is one symbol`, detail: "commas part several", tone: "warning" },
  ];
}

export function remarksOn(draft: Draft): { remarks: Remark[]; unreachable: number[] } {
  if (draft.states.length === 0) return { remarks: [], unreachable: [] };
  const leaving = groupedBy(draft.transitions, ({ from }) => from);
  const alphabet = alphabetOf(draft);
  const unreachable = unreachableIn(draft, leaving);
  const { fault } = finished(draft);
  const remarks: Remark[] = [{ title: count(draft.states.length, "state"), tone: "neutral" }];
  if (draft.transitions.length > 0) {
    remarks.push(determinism(draft, leaving), completeness(draft, leaving, alphabet));
  }
  if (!hasOutputs(draft) && !draft.states.some(({ final }) => final)) {
    remarks.push({ title: "No final state", tone: "neutral" });
  }
  if (unreachable.length > 0) {
    const detail = some(
      unreachable.map(({ name }) => name),
      "and",
    );
    remarks.push({ title: "Cannot be reached", detail, tone: "warning" });
  }
  if (fault) remarks.push({ title: fault, tone: "warning" });
  return {
    remarks: [...remarks, ...runTogether(alphabet)],
    unreachable: unreachable.map(({ id }) => id),
  };
}
