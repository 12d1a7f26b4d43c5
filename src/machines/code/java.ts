import { sum } from "../../engine/numbers.ts";
import { grouped } from "../../text/phrases.ts";
import { refuseMachine } from "../limits.ts";
import {
  type Case,
  fallbackRemark,
  headingOf,
  type Plan,
  type StateConstant,
  when,
  withOutputs,
} from "./plan.ts";

/** A method may not be larger than 64 KB. */
const mostStates = 1000;
const mostCases = 3000;

/** In ASCII, since the compiler reads a file in the system's encoding. */
function literal(text: string): string {
  const unitOf = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[^ -~]/g, unitOf);
}

function switchLines(states: readonly StateConstant[], result: (one: Case) => string): string[] {
  return [
    "        switch (state) {",
    ...states.flatMap(({ id, cases }) => [
      `            case ${id}:`,
      ...when(cases.length > 0, [
        "                switch (event) {",
        ...cases.map((one) => `                    case ${one.event.id}: return ${result(one)};`),
        "                }",
      ]),
      "                break;",
    ]),
    "        }",
  ];
}

function stateEnum({ states, outputs }: Plan): string[] {
  const fields = outputs === "moore" ? ["label", "output"] : ["label"];
  return [
    "    enum State {",
    ...states.map(({ id, name, output }, index) => {
      const values = [name, output].slice(0, fields.length).map(literal).join(", ");
      return `        ${id}(${values})${index === states.length - 1 ? ";" : ","}`;
    }),
    "",
    ...fields.map((field) => `        final String ${field};`),
    "",
    `        State(${fields.map((field) => `String ${field}`).join(", ")}) {`,
    ...fields.map((field) => `            this.${field} = ${field};`),
    "        }",
    "    }",
  ];
}

function main({ states, outputs }: Plan): string[] {
  return [
    "    public static void main(String[] args) throws IOException {",
    '        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));',
    '        PrintStream out = new PrintStream(System.out, true, "UTF-8");',
    `        State state = State.${states[0].id};`,
    "        for (String line = in.readLine(); line != null; line = in.readLine()) {",
    "            String name = line.trim();",
    "            Event event = eventNamed(name);",
    ...when(
      outputs === "mealy",
      '            String output = event == null ? "" : outputOf(state, event);',
    ),
    "            if (event != null) state = nextState(state, event);",
    '            else if (!name.isEmpty()) System.err.println(name + " is not an event.");',
    ...when(outputs === "moore", "            String output = state.output;"),
    outputs
      ? '            out.println(state.label + (output.isEmpty() ? "" : "\\t" + output));'
      : "            out.println(state.label);",
    "        }",
    "    }",
  ];
}

export function programInJava(plan: Plan): string[] {
  const { states, events, outputs, dead } = plan;
  const cases = sum(states.map((state) => state.cases.length));
  if (Math.max(states.length, events.length) > mostStates || cases > mostCases) {
    const limit = `${grouped(mostStates)} states or events and ${grouped(mostCases)} transitions`;
    refuseMachine(plan.title, `a switch in Java has a limit of ${limit}.`);
  }
  return [
    ...headingOf(plan).map((line) => `// ${line}`),
    ...["BufferedReader", "IOException", "InputStreamReader", "PrintStream"].map(
      (name) => `import java.io.${name};`,
    ),
    "",
    "class Main {",
    ...stateEnum(plan),
    "",
    "    enum Event {",
    ...events.map(({ id }) => `        ${id},`),
    "    }",
    "",
    "    static State nextState(State state, Event event) {",
    ...switchLines(states, ({ to }) => `State.${to}`),
    `        // ${fallbackRemark(plan)}`,
    `        return ${dead ? `State.${dead}` : "state"};`,
    "    }",
    "",
    ...when(outputs === "mealy", [
      "    static String outputOf(State state, Event event) {",
      ...switchLines(withOutputs(plan), ({ output = "" }) => literal(output)),
      '        return "";',
      "    }",
      "",
    ]),
    "    static Event eventNamed(String name) {",
    ...events.map(({ id, name, isExact }) => {
      const test = `name.${isExact ? "equals" : "equalsIgnoreCase"}(${literal(name)})`;
      return `        if (${test}) return Event.${id};`;
    }),
    "        return null;",
    "    }",
    "",
    ...main(plan),
    "}",
  ];
}
