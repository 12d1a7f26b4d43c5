import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { machineOf } from "../../../test/support/machines.ts";
import { damaged, valueOrMessage } from "../../../test/support/readers.ts";
import { differenceOf } from "../analysis/compare.ts";
import { readMachine } from "./read-machine.ts";
import { tableLines } from "./table/print.ts";

/** A machine's table, with a space between its cells. */
function rowsOf(text) {
  const lines = [...tableLines(machineOf(text))].toSpliced(1, 1);
  return lines.map((line) => line.replace(/[| ]+/g, " ").trim());
}

function expectLanguage(text, expression) {
  expect(differenceOf(machineOf(text), machineOf(`regex:${expression}`))).toBeUndefined();
}

function jff(type, body) {
  return `<?xml version="1.0" encoding="UTF-8" standalone="no"?><!--Created with JFLAP 7.1.--><structure>&#13;
\t<type>${type}</type>&#13;\n${type === "re" ? body : `<automaton>${body}</automaton>`}</structure>`;
}

const state = (id, inside = "", name = `q${id}`) =>
  `<state id="${id}" name="${name}"><x>1.0</x><y>2.0</y>${inside}</state>&#13;\n`;
const step = (from, to, read, more = "") =>
  `<transition><from>${from}</from><to>${to}</to>${read ? `<read>${read}</read>` : "<read/>"}${more}</transition>`;
const two = state(7, "<final/>") + state(3, "<initial/>");
const automaton = jff("fa", two + step(3, 3, "a") + step(3, 7, "ab") + step(7, 3, ""));

const mermaid = `---
title: A door
---
%% A comment
stateDiagram-v2
    direction LR
    classDef bad fill:#f00
    state "wide open" as open
    open : Anyone may pass
    note right of open
        a --> b
    end note
    [*] --> shut
    shut --> open : push, kick %% or both
    open-->shut: pull / click
    open --> gone:::bad
    gone --> [*]
`;

const dot = `// A comment
strict digraph "ends in 01" {
  rankdir=LR; size="8,5"
  node [shape = doublecircle]; 01;
  node [shape = circle];
  __start0 [label="", shape=none];
  { rank=same; 1; 0 }
  __start0 -> 1
  1 -> 1 [label = "0,1"];
  1 -> 0 [label=0] /* a guess */
  0 -> 01 [label=<<i>1</i>>];
}`;

describe("JFLAP", () => {
  test("an empty label is ε, and a long one reads its characters in turn", () => {
    expectLanguage(automaton, "(a*ab)(a*ab)*");
    expectLanguage(jff("fa", two + step(3, 7, "0,1") + step(3, 7, "&lt;")), "0,1+<");
    expectLanguage(jff("fa", two + step(3, 7, "[0-2]") + step(3, 7, "")), "0+1+2+ε");
  });

  test("has expressions, Mealy machines and Moore machines", () => {
    expectLanguage(jff("re", "<expression>(a+&#955;)b*+!</expression>"), "ab*|b*");
    const mealy = jff("mealy", state(0, "<initial/>") + step(0, 0, "a", "<transout>xy</transout>"));
    expect(rowsOf(mealy)).toEqual(["State a", "→q0 q0 / xy"]);
    const moore = state(0, "<initial/><output/>") + state(1, "<output>1</output>");
    expect(rowsOf(jff("moore", moore + step(0, 1, "a")))).toEqual([
      "State a Output",
      "→q0 q1",
      "q1 - 1",
    ]);
  });

  test("two states of one name stay two", () => {
    const twins = state(0, "<initial/>", "q") + state(1, "<final/>", "q") + step(0, 1, "a");
    expect(rowsOf(jff("fa", twins))).toEqual(["State a", "→q q#2", "q#2* -"]);
  });
});

describe("Mermaid", () => {
  const door = [
    "State push kick pull to gone",
    "shut wide open wide open",
    "wide open shut / click gone",
    "gone*",
  ];

  test("has names, descriptions, outputs and arrows without labels", () => {
    expect(rowsOf(mermaid)).toEqual(door);
    expect(machineOf(mermaid).rows[1].about).toBe("Anyone may pass");
  });

  test("is found in a Markdown page, unless that has a table", () => {
    const page = `# Doors\n\n\`\`\`mermaid\n${mermaid}\`\`\`\n`;
    expect(rowsOf(page)).toEqual(door);
    expect(rowsOf(`${page}\n| State | go |\n|-|-|\n| a | a |`)).toEqual(["State go", "a a"]);
  });

  test("an automaton rejects where it has no arrow, unless something says otherwise", () => {
    const text = "stateDiagram\n[*] --> p\np --> q : a\nq --> [*]";
    const stated = `${text}\n%% missing: stay`;
    const rule = (one, options) => readMachine(one, "t", options).missing;
    expectLanguage(text, "a");
    expectLanguage(stated, "aa*");
    expect(rule(text.replace(": a", ": go"))).toBe("stay");
    expect(rule("stateDiagram\np --> q : go\np --> r : go")).toBe("reject");
    expect(rule(text, { assumed: "stay" })).toBe("stay");
    expect(rule(stated, { assumed: "reject" })).toBe("stay");
    expect(rule("regex:a", { assumed: "stay" })).toBe("reject");
    expect(rule(stated, { missing: "reject" })).toBe("reject");
  });
});

describe("DOT", () => {
  test("has defaults, subgraphs, a start marker and names that look like numbers", () => {
    expect(rowsOf(dot)).toEqual(["State 0 1", "→1 {1,0} 1", "01* - -", "0 - 01"]);
  });

  test.each([
    ["start -> q1; q1 -> q2 [label=a]; q2 [peripheries=2]", "a"],
    ["q1 [shape=doublecircle]; q1 -> q0 [label=b]; q0 -> q1 [label=a]", "a(ba)*"],
    [
      'i [shape=point]; i -> {p q}; p -> f [label="a\\nb"]; q -> f [label="&epsilon;"]; f [shape=doublecircle]',
      "a+b+ε",
    ],
    ['edge [label=a]; p -> q -> r; edge [label=""]; r -> p; r [shape=doublecircle]', "aa(aa)*"],
  ])("digraph { %s } is %s", (body, expression) => {
    expectLanguage(`digraph { ${body} }`, expression);
  });

  test("keeps the commas of a call", () => {
    const { events } = machineOf('digraph { s -> s [label="ACK(V,0), (, ) / FIN(V,1)"] }');
    expect(events).toEqual(["ACK(V,0)", "(", ")"]);
  });

  test("has outputs on arrows, or in records", () => {
    expect(rowsOf('digraph { s -> s [label="a/0, b / 1"] }')).toEqual([
      "State a b",
      "→s s / 0 s / 1",
    ]);
    const moore = 'digraph { s [shape=record, label="s|on"]; s -> s [label=a] }';
    expect(rowsOf(moore)).toEqual(["State a Output", "→s s on"]);
  });
});

test.each([
  [jff("pda", two), "a pushdown automaton"],
  [jff("turing", two), "a Turing machine"],
  [jff("grammar", ""), "a grammar"],
  [jff("fa", ""), "it has no states"],
  [jff("fa", state(0)), "no state is marked as the initial one"],
  [jff("fa", two + step(3, 9, "a")), 'the id "9", which no state has'],
  [
    jff("mealy", two + step(3, 3, "a", "<transout>1</transout>") + step(3, 7, "a")),
    "nondeterministic machine with outputs",
  ],
  [automaton.slice(0, automaton.lastIndexOf("<transition>")), "cut short"],
  ['<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "&c;&c;">]><structure/>', "XML entities"],
  [jff("fa", "<a>".repeat(100_000)), "deeper than the limit of 50"],
  ['<?xml version="1.0"?><svg/>', "not a JFLAP file"],
  [
    "stateDiagram-v2\n[*] --> A\nstate A {\n[*] --> B\n}",
    "line 3: nested states are not supported",
  ],
  ["stateDiagram-v2\nstate f <<fork>>", "forks and joins"],
  ["stateDiagram-v2\nA -> B", 'line 2: "A -> B" is not a state'],
  ["flowchart LR\nA --> B", "only a stateDiagram"],
  ['digraph { p -> q [label="a, Z → AZ"] }', "pushdown automaton"],
  ["graph { a -- b }", "an undirected graph"],
  ["digraph {\na -> \n}", "line 3: this cannot be read as a DOT graph"],
  [`digraph ${"{".repeat(40)}a${"}".repeat(40)}`, "deeper than the limit of 6"],
  [`digraph { ${'"\\'.repeat(100_000)}`, "cannot be read as a DOT graph"],
  ["\n".repeat(200_000), "has no table"],
  ["regex:", "the expression is empty"],
  ["regex:(a", '"(" is never closed'],
  ["regex:a)", '")" has no "("'],
  ["regex:*a", '"*" has nothing before it'],
  ["regex:ab+", 'missing after "ab+". + means "or"'],
  [`regex:${"(".repeat(5000)}`, "deeper than the limit of 500"],
])("refusal %#: by name", (text, message) => {
  expect(() => machineOf(text)).toThrow(message);
});

test("Windows' line ends and byte order mark change nothing", () => {
  for (const text of [automaton, mermaid, dot]) {
    expect(rowsOf(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(rowsOf(text));
  }
});

test("a damaged file gives a sound machine or a message", () => {
  const texts = fc.oneof(...[automaton, mermaid, dot, "regex:(a+b)*abb"].map(damaged));
  const property = fc.property(texts, (text) => {
    const table = valueOrMessage(() => machineOf(text));
    if (table) expect(differenceOf(table, machineOf(...tableLines(table)))).toBeUndefined();
  });
  fc.assert(property, { numRuns: 1000 });
});
