// The ways in which courses, books and other tools write a machine, each with its right reading.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { machineOf } from "../../../test/support/machines.ts";
import { differenceOf } from "../analysis/compare.ts";
import { acceptor } from "../analysis/simulation.ts";
import { jflapLines } from "./jflap/print.ts";
import { typedLabel } from "./labels.ts";

function expectLanguage(text, expression) {
  expect(differenceOf(machineOf(text), machineOf(`regex:${expression}`))).toBeUndefined();
}

/** Each transition as `from event to`, with any output after a colon. */
function transitions(text) {
  const { rows, events } = machineOf(text);
  return rows.flatMap(({ name, targets, outputs }) =>
    targets.flatMap((to, event) => {
      const output = outputs?.[event] ? `: ${outputs[event]}` : "";
      return to === undefined ? [] : `${name} ${events[event]} ${rows[to].name}${output}`;
    }),
  );
}

describe("expressions", () => {
  test.each([
    ["a∗b", "a*b"],
    ["a^*b^{*}", "a*b*"],
    ["a·b∘c⋅a", "abca"],
    ["a^+b", "aa*b"],
    ["(a∪b)⁺", "(a+b)(a+b)*"],
    ["(a^+)*", "a*"],
    [String.raw`(a \cup \varepsilon) \cdot b^\ast`, "(a+ε)b*"],
    ["a*b # ends in b", "a*b"],
    ["a*b  #Q2 (a)\n# Lee", "a*b"],
    ["(a + #)* + #b#", String.raw`(a+\#)*+\#b\#`],
  ])("%j is %s", (text, plain) => expectLanguage(`regex:${text}`, plain));

  test("a backslash makes any sign a symbol", () => {
    expect(acceptor(machineOf(String.raw`regex:\[\Σ\·\^*]`))("[Σ·^^]")).toBe(true);
  });

  test.each([
    ["Σ*a", "Write its symbols out, as in (a+b)"],
    ["[01]*", String.raw`as in (0+1). \[ is the symbol`],
    ["{0,1}*", "not read as a set"],
    ["a{3}", "not read as a set or a count"],
    ["a^3", "not read as a power"],
    [String.raw`\d*`, "not read as a choice"],
    ["0* # 1*", "could be a comment or a part"],
    ["a·", "something is missing"],
    ["a+b\n+c", "must be on one line"],
  ])("%j gets a message", (text, message) => {
    expect(() => machineOf(`regex:${text}`)).toThrow(message);
  });
});

describe("tables", () => {
  test.each([
    ["State,a,Final\n0,1,0\n1,0,1", "a(aa)*"],
    ["State,a,Final\n0.0,1.0,0.0\n1.0,0.0,1.0", "a(aa)*"],
    ["State,a,accept\n0,1,1\n1,0,", "(aa)*"],
    ["State,Initial,is_final,a\n0,0,1,1\n1,1,0,0", "a(aa)*"],
    ["State,a,Start,Accepting\np,,,x\nq,p,x,", "a"],
  ])("%j has its marks in columns", expectLanguage);

  test.each([
    "State,0,1,z\nA,A,B,0\nB,A,B,1",
    "State,x=0,x=1,Z\n0,0,1,0\n1,0,1,1",
    "State,a,out\nA,B,0\nB,A,1",
  ])("%j has Moore outputs", (text) => {
    expect(machineOf(text).rows.map(({ output }) => output)).toEqual(["0", "1"]);
  });

  test("those headings are still events where they lead to states", () => {
    expect(machineOf("State,x,y,z\n0,1,0,1\n1,0,1,1").events).toEqual(["x", "y", "z"]);
    expect(machineOf("State,offer,start,accept\n0,1,1,0\n1,1,0,1").events).toHaveLength(3);
    expect(() => machineOf("State,x,z\nA,B,A\nB,A,C")).toThrow('"C" is not a state');
  });
});

describe("an automaton's arrow", () => {
  const diagrams = (label) => [
    `stateDiagram-v2\n[*] --> p\np --> q : ${label}\nq --> [*]`,
    `digraph { p -> q [label="${label}"]; q [shape=doublecircle] }`,
  ];

  test.each([
    ["a-c", "a+b+c"],
    ["0..2, x", "0+1+2+x"],
    ["[0-2]", "0+1+2"],
    ["[a-bX-Y_]", "a+b+X+Y+_"],
    ["a|b", "a+b"],
    ["a | eps", "a+ε"],
    ["{a,b}", "a+b"],
    ["[a, b]", "a+b"],
    ["0+1", "0+1"],
    ["|, -, [, ]", String.raw`\|+-+\[+]`],
  ])("%s reads %s", (label, expression) => {
    for (const text of diagrams(label)) expectLanguage(text, expression);
  });

  test.each(["Σ", "[^a]"])("%s does not name its symbols", (label) => {
    for (const text of diagrams(label))
      expect(() => machineOf(text)).toThrow("List the arrow's symbols");
  });

  test("is read the same way when it is typed", () => {
    expect(typedLabel("a-c, eps").map(({ event }) => event)).toEqual(["a", "b", "c", undefined]);
    expect(typedLabel("coin / beep")).toEqual([{ event: "coin", output: "beep" }]);
  });
});

test.each([
  ['A -> B [label="send[a,b], x-y"]', ["A send[a,b] B", "A x-y B"]],
  ['A -> B [label="{go, stop}"]', ["A go B", "A stop B"]],
  ["A -> B [label=<coin<br/>beep>]", ["A coin B: beep"]],
  ["A -> B [label=<a | b<br />x / y>]", ["A a B: x / y", "A b B: x / y"]],
  ["A -> B [label=<a/0<br/>b/1>]", ["A a B: 0", "A b B: 1"]],
  ["A -> B [label=<a<br/>b>]; B [peripheries=2]", ["A a B", "A b B"]],
  ["A -> B [label=go, dir=both]", ["A go B", "B go A"]],
  ["edge [dir=back]; A -> B [label=go]", ["B go A"]],
  ["A, B -> C [label=go]", ["A go C", "B go C"]],
])("in DOT, %s", (body, expected) => {
  expect(transitions(`digraph { ${body} }`)).toEqual(expected);
});

test.each([
  "node [shape=doublecircle]; q1, q2; node [shape=circle];",
  "q1, q2 [shape=doublecircle]",
])("in DOT, %s makes two final states", (finals) =>
  expectLanguage(`digraph { ${finals} q0 -> q1 -> q2 [label=a] }`, "a+aa"),
);

test.each([
  ["A --> B : go;", ["A go B"]],
  ["A --> B : go; B --> A : back;", ["A go B", "B back A"]],
  ["A --> B : a#59;", ["A a; B"]],
  ["A --> B : GET /a", ["A GET /a B"]],
  ["A --> B : GET /a/b / 200", ["A GET /a/b B: 200"]],
  ["A --> B : 0 /1", ["A 0 B: 1"]],
])("in Mermaid, %s", (body, expected) => {
  expect(transitions(`stateDiagram-v2\n${body}`)).toEqual(expected);
});

describe("JFLAP 7", () => {
  const file = (type, body) => `<structure><type>${type}</type>${body}</structure>`;
  const automaton = (labels, second = "<final/>") =>
    file(
      "fa",
      `<state id="0"><initial/></state><state id="1">${second}</state>${labels.map((label, at) => `<transition><from>${Math.min(at, 1)}</from><to>1</to><read>${label}</read></transition>`).join("")}`,
    );
  const expression = (text) => file("re", `<expression>${text}</expression>`);

  test("a label that is one space reads a space", () => {
    const accepts = acceptor(machineOf(automaton(["a", " ", "b"])));
    expect(["a b", "a ", " a", "a␣b"].map(accepts)).toEqual([true, true, false, true]);
  });

  test("verdicts are JFLAP's own", () => {
    expectLanguage(automaton(["[0,1]"]), "0+1");
    expectLanguage(expression("a\\b#[^"), String.raw`a\\b\#\[\^`);
  });

  test.each([
    [expression("a|b"), 'JFLAP reads "|"'],
    [expression("a + b"), "JFLAP reads the space"],
    [automaton(["[a-zA-Z]"]), "only one range"],
    [automaton(["[a,c]"]), "only one range"],
    [automaton(["λ"]), "Leave the label empty"],
    [automaton(["a"], "<initial/>"), '"q0" and "q1" are both marked as initial'],
  ])("or a message, where the author cannot have meant them: %#", (text, message) => {
    expect(() => machineOf(text)).toThrow(message);
  });

  test.each([
    ["[a]", "［a]"],
    ["[", "[[-[]"],
  ])("the event %s is written so that JFLAP can run it", (event, label) => {
    const lines = [...jflapLines(machineOf(`State,${event}`, "p*,p"))];
    expect(lines.join()).toContain(`<read>${label}</read>`);
    expect(machineOf(...lines).events).toEqual([event]);
  });
});

describe("JFLAP 8", () => {
  const state = (id, tag = "state") => `<${tag}><name>s${id}</name><id>${id}</id></${tag}>`;
  const part = (type, ...members) => `<structure type="${type}">${members.join("")}</structure>`;
  const step = (from, input, to) =>
    `<fsa_trans><input>${input}</input>${state(from, "from")}${state(to, "to")}</fsa_trans>`;
  const point = (id, x) =>
    `<state_point><state>${id}</state><point><x>${x}</x><y>90.0</y></point></state_point>`;
  const places = `<state_point_map>${point(0, 300)}${point(4, 96)}</state_point_map>`;
  const saved = (definition) => part("editor_panel", part("transition_graph", definition, places));
  const automaton = (...steps) =>
    part(
      "fsa",
      part("transition_set", ...steps),
      part("final_states", state(0)),
      part("input_alph", "<symbol>a</symbol><symbol>go</symbol>"),
      part("state_set", state(0), state(4)),
      part("start_state", state(4)),
    );

  test("an automaton is read with its places", () => {
    const text = saved(automaton(step(4, "ab", 0), step(0, "", 4)));
    expectLanguage(text, "ab(ab)*");
    expect(machineOf(text).rows.slice(0, 2)).toMatchObject([
      { name: "s4", place: { x: 96, y: 90 } },
      { name: "s0", place: { x: 300, y: 90 } },
    ]);
  });

  test("a symbol of its alphabet may be a word, and it has expressions", () => {
    expect(transitions(automaton(step(4, "go", 0)))).toEqual(["s4 go s0"]);
    expectLanguage(part("regex", part("exp", "<exp>a*+b</exp>")), "a*+b");
  });

  test.each([
    [saved(part("pda")), "a pushdown automaton"],
    [saved(part("turing")), "a Turing machine"],
    [part("grammar"), "a grammar"],
  ])("other kinds are refused by name: %#", (text, name) =>
    expect(() => machineOf(text)).toThrow(name),
  );
});

test.each([
  ["number.md", ["-3.14", "+7", "42"], ["", "-", "3.", ".5", "1.2.3", "1-"]],
  ["ends-in-abb.txt", ["abb", "babb"], ["", "abba"]],
  ["multiple-of-three.dot", ["0", "11", "1001"], ["1", "100"]],
])("the example %s does what it says", (name, right, wrong) => {
  const accepts = acceptor(machineOf(readFileSync(`examples/machines/${name}`, "utf8")));
  expect([...right, ...wrong].filter(accepts)).toEqual(right);
});
