import {
  type Case,
  type EventConstant,
  fallbackRemark,
  headingOf,
  type Plan,
  type StateConstant,
  when,
  withOutputs,
} from "./plan.ts";

/** A line of a switch, with the state and the event whose `case` it is. */
export interface SwitchLine {
  readonly text: string;
  readonly state?: string;
  readonly event?: string;
}

/** Two question marks may begin a trigraph. */
function literal(text: string): string {
  return `"${text.replace(/["\\]|(?<=\?)\?/g, "\\$&")}"`;
}

function switchLines(
  states: readonly StateConstant[],
  result: (transition: Case) => string,
  indent: string,
): SwitchLine[] {
  const inner = ({ name: state, cases }: StateConstant): SwitchLine[] => [
    { text: `${indent}switch (event) {`, state },
    ...cases.map((transition) => ({
      text: `${indent}case EVENT_${transition.event.id}: return ${result(transition)};`,
      state,
      event: transition.event.name,
    })),
    { text: `${indent}default: break;`, state },
    { text: `${indent}}`, state },
  ];
  return states.flatMap((state) => [
    { text: `case STATE_${state.id}:`, state: state.name },
    ...(state.cases.length > 0 ? inner(state) : []),
    { text: `${indent}break;`, state: state.name },
  ]);
}

/** The table as a function, which the stepper also shows. */
export function nextStateInC(plan: Plan, indent = "    "): SwitchLine[] {
  const isUnused = plan.states.every(({ cases }) => cases.length === 0);
  const body: SwitchLine[] = [
    ...when(isUnused, "(void) event;").map((text) => ({ text })),
    { text: "switch (state) {" },
    ...switchLines(plan.states, ({ to }) => `STATE_${to}`, indent),
    { text: "}" },
    { text: `/* ${fallbackRemark(plan)} */` },
    { text: `return ${plan.dead ? `STATE_${plan.dead}` : "state"};` },
  ];
  return [
    { text: "static enum state next_state(enum state state, enum event event)" },
    { text: "{" },
    ...body.map((line) => ({ ...line, text: indent + line.text })),
    { text: "}" },
  ];
}

function mealyOutput(plan: Plan): string[] {
  const cases = switchLines(withOutputs(plan), ({ output = "" }) => literal(output), "    ");
  return [
    "static const char *output_of(enum state state, enum event event)",
    "{",
    "    switch (state) {",
    ...cases.map(({ text }) => `    ${text}`),
    "    default:",
    "        break;",
    "    }",
    '    return "";',
    "}",
    "",
  ];
}

function strings(name: string, plan: Plan, textOf: (state: StateConstant) => string): string[] {
  return [
    `static const char *const ${name}[] = {`,
    ...plan.states.map((state) => `    [STATE_${state.id}] = ${literal(textOf(state))},`),
    "};",
    "",
  ];
}

/** C knows the case of ASCII letters only, so other names are listed in both. */
function eventTest({ name, id, isExact }: EventConstant): string {
  const spellings = /^[ -~]*$/.test(name) ? [name] : [name, name.toLowerCase(), name.toUpperCase()];
  const tests = isExact
    ? [`strcmp(name, ${literal(name)}) == 0`]
    : [...new Set(spellings)].map((text) => `same_name(name, ${literal(text)})`);
  return `    if (${tests.join(" || ")}) return EVENT_${id};`;
}

const sameName = `/* Whether two names are the same, in any letter case. */
static int same_name(const char *one, const char *other)
{
    while (*one && tolower((unsigned char) *one) == tolower((unsigned char) *other)) {
        one++;
        other++;
    }
    return *one == '\\0' && *other == '\\0';
}
`;

const trim = `static char *trim(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char) text[length - 1])) text[--length] = '\\0';
    while (isspace((unsigned char) *text)) text++;
    return text;
}
`;

function main({ states, outputs }: Plan): string[] {
  return [
    "int main(void)",
    "{",
    "    static char line[65540];",
    `    enum state state = STATE_${states[0].id};`,
    "",
    "    while (fgets(line, sizeof line, stdin)) {",
    "        const char *name = trim(line);",
    "        enum event event = event_named(name);",
    ...when(outputs === "mealy", "        const char *output = output_of(state, event);"),
    "        if (event != EVENT_UNKNOWN) state = next_state(state, event);",
    '        else if (*name) fprintf(stderr, "%s is not an event.\\n", name);',
    ...when(outputs === "moore", "        const char *output = state_outputs[state];"),
    outputs
      ? '        printf("%s%s%s\\n", state_names[state], *output ? "\\t" : "", output);'
      : "        puts(state_names[state]);",
    "        fflush(stdout);",
    "    }",
    "    return 0;",
    "}",
  ];
}

export function programInC(plan: Plan): string[] {
  const { states, events, outputs } = plan;
  const [title, about] = headingOf(plan);
  const folds = events.some(({ isExact }) => !isExact);
  return [
    `/* ${title}`,
    ` * ${about} */`,
    "#include <ctype.h>",
    "#include <stdio.h>",
    "#include <string.h>",
    "",
    "enum state {",
    ...states.map(({ id }) => `    STATE_${id},`),
    "};",
    "",
    "enum event {",
    ...events.map(({ id }) => `    EVENT_${id},`),
    "    EVENT_UNKNOWN,",
    "};",
    "",
    ...nextStateInC(plan).map(({ text }) => text),
    "",
    ...when(outputs === "mealy", mealyOutput(plan)),
    ...strings("state_names", plan, ({ name }) => name),
    ...when(
      outputs === "moore",
      strings("state_outputs", plan, ({ output }) => output),
    ),
    ...when(folds, sameName),
    "static enum event event_named(const char *name)",
    "{",
    ...when(events.length === 0, "    (void) name;"),
    ...events.map(eventTest),
    "    return EVENT_UNKNOWN;",
    "}",
    "",
    trim,
    ...main(plan),
  ];
}
