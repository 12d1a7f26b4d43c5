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

function matchLines(states: readonly StateConstant[], result: (one: Case) => string): string[] {
  const cases = states.flatMap(({ id, cases }) =>
    cases.flatMap((transition) => [
      `        case State.${id}, Event.${transition.event.id}:`,
      `            return ${result(transition)}`,
    ]),
  );
  return [...when(cases.length > 0, "    match state, event:"), ...cases];
}

function dictionary(name: string, plan: Plan, textOf: (state: StateConstant) => string): string[] {
  const entries = plan.states.map((state) => `    State.${state.id}: ${literal(textOf(state))},`);
  return [`${name} = {`, ...entries, "}"];
}

function eventNamed({ events }: Plan): string[] {
  const matches = events.some(({ isExact }) => isExact)
    ? [
        "    matches = [event for event in Event if event.value.casefold() == name.casefold()]",
        "    if len(matches) > 1:",
        "        matches = [event for event in matches if event.value == name]",
        "    return matches[0] if matches else None",
      ]
    : [
        "    for event in Event:",
        "        if event.value.casefold() == name.casefold():",
        "            return event",
        "    return None",
      ];
  return ["def event_named(name: str) -> Event | None:", ...matches];
}

function main({ states, outputs }: Plan): string[] {
  return [
    "def main() -> None:",
    '    sys.stdin.reconfigure(encoding="utf-8", errors="replace")',
    '    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)',
    `    state = State.${states[0].id}`,
    "    for line in sys.stdin:",
    "        name = line.strip()",
    "        event = event_named(name)",
    ...when(outputs === "mealy", "        output = output_of(state, event)"),
    "        if event is not None:",
    "            state = next_state(state, event)",
    "        elif name:",
    '            print(f"{name} is not an event.", file=sys.stderr)',
    ...when(outputs === "moore", "        output = STATE_OUTPUTS[state]"),
    outputs
      ? '        print(STATE_NAMES[state] + ("\\t" + output if output else ""))'
      : "        print(STATE_NAMES[state])",
  ];
}

export function programInPython(plan: Plan): string[] {
  const { states, events, outputs, dead } = plan;
  const parts: (readonly string[])[] = [
    [...headingOf(plan).map((line) => `# ${line}`), "import sys", "from enum import Enum, auto"],
    ["class State(Enum):", ...states.map(({ id }) => `    ${id} = auto()`)],
    [
      "class Event(Enum):",
      ...events.map(({ id, name }) => `    ${id} = ${literal(name)}`),
      ...when(events.length === 0, "    pass"),
    ],
    [
      "def next_state(state: State, event: Event) -> State:",
      ...matchLines(states, ({ to }) => `State.${to}`),
      `    # ${fallbackRemark(plan)}`,
      `    return ${dead ? `State.${dead}` : "state"}`,
    ],
    when(outputs === "mealy", [
      "def output_of(state: State, event: Event | None) -> str:",
      ...matchLines(withOutputs(plan), ({ output = "" }) => literal(output)),
      '    return ""',
    ]),
    dictionary("STATE_NAMES", plan, ({ name }) => name),
    when(
      outputs === "moore",
      dictionary("STATE_OUTPUTS", plan, ({ output }) => output),
    ),
    eventNamed(plan),
    main(plan),
    ['if __name__ == "__main__":', "    main()"],
  ];
  return parts
    .filter(({ length }) => length > 0)
    .flatMap((part) => ["", "", ...part])
    .slice(2);
}
