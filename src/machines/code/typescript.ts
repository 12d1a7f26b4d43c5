import {
  type Case,
  fallbackRemark,
  headingOf,
  type Plan,
  type StateConstant,
  when,
  withOutputs,
} from "./plan.ts";

const literal = (text: string) => JSON.stringify(text);

function switchLines(states: readonly StateConstant[], result: (one: Case) => string): string[] {
  return [
    "  switch (state) {",
    ...states.flatMap(({ id, cases }) => [
      `    case State.${id}:`,
      ...when(cases.length > 0, [
        "      switch (event) {",
        ...cases.map((one) => `        case Event.${one.event.id}: return ${result(one)};`),
        "      }",
      ]),
      "      break;",
    ]),
    "  }",
  ];
}

function record(name: string, plan: Plan, textOf: (state: StateConstant) => string): string[] {
  const entries = plan.states.map((state) => `  [State.${state.id}]: ${literal(textOf(state))},`);
  return [`const ${name}: Record<State, string> = {`, ...entries, "};", ""];
}

function eventNamed({ events }: Plan): string[] {
  const tests = events.map(({ id, name, isExact }) => {
    const test = isExact
      ? `name === ${literal(name)}`
      : `name.toUpperCase() === ${literal(name.toUpperCase())}`;
    return `  if (${test}) return Event.${id};`;
  });
  return [
    "function eventNamed(name: string): Event | undefined {",
    ...tests,
    "  return undefined;",
    "}",
  ];
}

export function programInTypeScript(plan: Plan): string[] {
  const { states, events, outputs, dead } = plan;
  return [
    ...headingOf(plan).map((line) => `// ${line}`),
    'import { createInterface } from "node:readline";',
    "",
    "enum State {",
    ...states.map(({ id }) => `  ${id},`),
    "}",
    "",
    "enum Event {",
    ...events.map(({ id }) => `  ${id},`),
    "}",
    "",
    "function nextState(state: State, event: Event): State {",
    ...switchLines(states, ({ to }) => `State.${to}`),
    `  // ${fallbackRemark(plan)}`,
    `  return ${dead ? `State.${dead}` : "state"};`,
    "}",
    "",
    ...when(outputs === "mealy", [
      "function outputOf(state: State, event: Event | undefined): string {",
      ...switchLines(withOutputs(plan), ({ output = "" }) => literal(output)),
      '  return "";',
      "}",
      "",
    ]),
    ...record("stateNames", plan, ({ name }) => name),
    ...when(
      outputs === "moore",
      record("stateOutputs", plan, ({ output }) => output),
    ),
    ...eventNamed(plan),
    "",
    `let state: State = State.${states[0].id};`,
    "",
    'createInterface({ input: process.stdin, crlfDelay: Infinity }).on("line", (line: string) => {',
    "  const name = line.trim();",
    "  const event = eventNamed(name);",
    ...when(outputs === "mealy", "  const output = outputOf(state, event);"),
    "  if (event !== undefined) state = nextState(state, event);",
    '  else if (name !== "") console.error(name + " is not an event.");',
    ...when(outputs === "moore", "  const output = stateOutputs[state];"),
    outputs
      ? '  console.log(stateNames[state] + (output === "" ? "" : "\\t" + output));'
      : "  console.log(stateNames[state]);",
    "});",
  ];
}
