import fc from "fast-check";
import { Simulation } from "../../src/machines/analysis/simulation.ts";
import { readMachine } from "../../src/machines/formats/read-machine.ts";
import { tidyName } from "../../src/machines/names.ts";
import { cellOf, hasFinalState, statesIn } from "../../src/machines/table.ts";

export function machineOf(...lines) {
  return readMachine(lines.join("\n"), "t");
}

/** The strings whose nth symbol from the end is `a`: n + 1 states, or 2^n deterministic ones. */
export function nthFromEnd(n) {
  const middle = Array.from({ length: n - 1 }, (_, at) => `q${at + 1}|q${at + 2}|q${at + 2}`);
  return ["δ|a|b", "→q0|{q0,q1}|q0", ...middle, `*q${n}|-|-`].join("\n");
}

const pieces = [
  ...'aAb01-*`|\\",;:/{}[]()<>&#%?→∅ελé日😀 ',
  ...["State", "Output", "next", "input", "eps", "**", "->", "&#42;", "#35;", "\\n", "??/", "*/"],
  ...["class", "NULL", "UNKNOWN", "__proto__", "[*]", "start", "accept", "yes", "\\u0041"],
];

/** Names made of all that means something in one form or another. */
export const awkwardName = fc
  .string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 3 })
  .map(tidyName)
  .filter((name) => name !== "");

const plainNames = (names) =>
  fc.integer({ min: 1, max: names.length }).map((n) => names.slice(0, n));

/** Random machines of some kinds: dfa, nfa, mealy or moore. */
export function machines({
  kinds = ["dfa", "nfa", "mealy", "moore"],
  awkward = false,
  states = 6,
} = {}) {
  const some = (most) => fc.uniqueArray(awkwardName, { minLength: 1, maxLength: most });
  return fc
    .record({
      kind: fc.constantFrom(...kinds),
      names: awkward ? some(states) : plainNames(Array.from({ length: states }, (_, n) => `q${n}`)),
      events: awkward ? some(3) : plainNames(["a", "b", "c"]),
      words: awkward ? some(2) : fc.constant(["x", "y"]),
      missing: fc.constantFrom("stay", "reject"),
      numbers: fc.infiniteStream(fc.noBias(fc.nat(839))),
    })
    .map(({ kind, names, events, words, missing, numbers }) => {
      const below = (limit) => numbers.next().value % limit;
      const states = (count) => Array.from({ length: count }, () => below(names.length));
      const rows = names.map((name, state) => {
        const targets = events.map(() =>
          cellOf(states(kind === "nfa" ? below(3) : Math.sign(below(6)))),
        );
        const outputs = targets.map((to) => (to === undefined ? to : words[below(3)]));
        const epsilon = statesIn(cellOf(states(below(5) - 2))).filter((to) => to !== state);
        return {
          name,
          final: below(3) === 0,
          targets,
          ...(kind === "nfa" && epsilon.length > 0 && { epsilon }),
          ...(kind === "mealy" && outputs.some(Boolean) && { outputs }),
          ...(kind === "moore" && { output: words[below(3)] ?? "" }),
        };
      });
      return { name: "t", events, rows, missing };
    });
}

/** Every list of some events up to a length, shortest first. */
export function allStrings(events, longest) {
  const strings = [[]];
  for (const string of strings) {
    if (string.length < longest) strings.push(...events.map((event) => [...string, event]));
  }
  return strings;
}

/** The live states' names, the verdict and the output, at the start and after each event. */
export function trace(table, string) {
  const simulation = new Simulation(table);
  let live = simulation.start;
  const seen = (output) => ({
    states: live.map((state) => table.rows[state].name).sort(),
    accepted: simulation.accepts(live),
    output,
  });
  const first = seen(simulation.stateOutput(live));
  const rest = string.map((name) => {
    const [before, event] = [live, table.events.indexOf(name)];
    live = event < 0 ? [] : simulation.next(before, event);
    return seen(event < 0 ? "" : simulation.output(before, event, live));
  });
  return [first, ...rest];
}

/** Random regular expressions over a, b and c. */
export const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 5 },
    fc.constantFrom("a", "b", "c", "ε", "a", "b", "∅"),
    tie("expression").map((part) => `(${part})*`),
    tie("expression").map((part) => `(${part})⁺`),
    fc.tuple(tie("expression"), tie("expression")).map((parts) => parts.join("")),
    fc.tuple(tie("expression"), tie("expression")).map((parts) => `(${parts.join("+")})`),
  ),
}));

/** Random automata, deterministic or not, with at least one final state. */
export const automata = machines({ kinds: ["dfa", "nfa"] }).map((table) =>
  hasFinalState(table)
    ? table
    : { ...table, rows: table.rows.with(-1, { ...table.rows.at(-1), final: true }) },
);
