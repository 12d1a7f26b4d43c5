// refa is another implementation of finite automata, to check ours against.
import { CharSet, DFA, JS, NFA } from "refa";
import { statesIn, withStaysWritten } from "../../src/machines/table.ts";

const maxCharacter = 0xffff;
export const codes = (string) => [...string].map((symbol) => symbol.charCodeAt(0));

/** The same machine in refa, whose machines have no ε: each state takes on those that it reaches. */
export function inRefa(table) {
  const { rows, events } = withStaysWritten(table);
  const nfa = NFA.empty({ maxCharacter });
  const nodes = rows.map((_, state) => (state === 0 ? nfa.initial : new NFA.Node()));
  for (const [state, node] of nodes.entries()) {
    const closure = new Set([state]);
    for (const member of closure) {
      const { final, targets, epsilon = [] } = rows[member];
      for (const to of epsilon) closure.add(to);
      if (final) nfa.finals.add(node);
      for (const [event, name] of events.entries()) {
        const on = CharSet.fromCharacters(maxCharacter, codes(name));
        for (const to of statesIn(targets[event])) node.link(nodes[to], on);
      }
    }
  }
  nfa.removeUnreachable();
  return nfa;
}

export function smallest(nfa) {
  const dfa = DFA.fromFA(nfa);
  dfa.minimize();
  return dfa;
}

/** refa's comparison visits each of its first machine's states only once. */
export function isSame(one, other) {
  return one.structurallyEqual(other) && other.structurallyEqual(one);
}

/** The smallest machine of an expression over letters, as refa's own parser reads it. */
export function refaExpression(text) {
  const source = text
    .replaceAll("+", "|")
    .replaceAll("⁺", "+")
    .replaceAll("ε", "()")
    .replaceAll("∅", "[]");
  const parsed = JS.Parser.fromLiteral({ source, flags: "" }).parse();
  return smallest(NFA.fromRegex(parsed.expression, { maxCharacter }));
}
