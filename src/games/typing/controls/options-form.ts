import { type FlagValues, parseFlag } from "../../../contract/flags.ts";
import { type Answers, type Field, type Form, fillForm } from "../../../contract/form.ts";
import { faultOf } from "../../../engine/input-error.ts";
import { capitalised } from "../../../text/phrases.ts";
import { layoutNames } from "../layout-names.ts";
import { flags, type Values } from "../manifest.ts";
import { isWordMode, kinds, type Plan, parseMode, planFor } from "../mode.ts";
import { parsePace } from "../records/pace.ts";
import { amountsFor, kindsFor, modeFlags } from "./modes.ts";

const ownText = "your text";

const labels = {
  language: "Language",
  list: "Word list",
  punctuation: "Punctuation",
  numbers: "Numbers",
  length: "Length",
  emulate: "Emulate it",
  "hide-speed": "Hide speed",
  layout: "Your copy",
  lazy: "Lazy",
  "stop-on-error": "Stop on error",
  "sudden-death": "Sudden death",
} as const;
type Simple = keyof typeof labels;

function simpleField(name: Simple, values: Values): Field {
  const flag = flags[name];
  const value = values[name];
  return {
    key: name,
    label: labels[name],
    initial: typeof value === "string" ? value : value ? "on" : "off",
    choices: "choices" in flag ? flag.choices : ["off", "on"],
    note: `${capitalised(flag.about)}.`,
  };
}

function lengthField(kind: string, present: Plan): Field {
  const plan = kind === present.kind ? present : parseMode(kind);
  const unit = plan.time === undefined ? "count" : "time";
  const label = unit === "time" ? "Seconds" : "Words";
  return {
    key: unit,
    label,
    initial: String(plan[unit]),
    choices: amountsFor(plan).map(String),
    typed: "shown",
    note: "Choose one, or type any number.",
    check: (answer) => faultOf(() => parseFlag(flags[unit], answer, label)),
  };
}

function paceField({ pace = "off" }: Values): Field {
  return {
    key: "pace",
    label: "Pace",
    initial: pace,
    choices: ["off", "best", "30", "45", "60", "80", "100", "120"],
    typed: "shown",
    note: "Race a ghost caret: your best run in this mode, or any words a minute.",
    check: (answer) => faultOf(() => parsePace(answer)),
  };
}

export function keyboardField({ keyboard }: Values): Field {
  return {
    key: "keyboard",
    label: "Keyboard",
    initial: keyboard,
    choices: [...new Set([...layoutNames, keyboard])],
    note: "Your keyboard's layout, for the course, the on-screen keyboard and the heat map.",
  };
}

const numbers = {
  target: {
    label: "Target speed",
    choices: ["gentle", "10", "15", "20", "25", "30", "40", "50"],
    note: "The words a minute that pass a lesson. A gentle target rises from 12 to 20.",
  },
  goal: {
    label: "Daily goal",
    choices: ["0", "5", "10", "15", "20", "30"],
    note: "The minutes that you mean to type each day, or 0 for no goal.",
  },
} as const;
type Numeric = keyof typeof numbers;

function numberIn(name: Numeric, answer: string) {
  const isUnset = name === "target" && answer === "gentle";
  return isUnset ? undefined : parseFlag(flags[name], answer, numbers[name].label);
}

function numberField(name: Numeric, values: Values): Field {
  return {
    key: name,
    ...numbers[name],
    initial: name === "target" && !values.target ? "gentle" : String(values[name]),
    typed: "shown",
    check: (answer) => faultOf(() => numberIn(name, answer)),
  };
}

export function optionsForm(values: Values): Form {
  const plan = planFor(values);
  const mode: Field = {
    key: "mode",
    label: "Mode",
    initial: plan.kind === "own" ? ownText : plan.kind,
    choices: plan.kind === "own" ? [ownText, ...kinds] : kindsFor(values),
    note: "A passage, words against the clock, a count of words, a drill of your weakest keys, code, or the touch-typing course.",
  };
  const simple = (...names: Simple[]) => names.map((name) => simpleField(name, values));
  const lists = values.words === undefined ? simple("language", "list") : [];
  return {
    title: "Options",
    fields: ({ mode: kind = mode.initial }) => [
      mode,
      ...(isWordMode(kind)
        ? [lengthField(kind, plan), ...lists, ...simple("punctuation", "numbers")]
        : []),
      ...(kind === "learn" ? [numberField("target", values), ...simple("language")] : []),
      ...(kind === "passage" || kind === "code" ? simple("length") : []),
      ...simple("layout"),
      paceField(values),
      ...simple("lazy", "stop-on-error", "sudden-death", "hide-speed"),
      keyboardField(values),
      ...simple("emulate"),
      numberField("goal", values),
    ],
  };
}

/** Only what the answers change, so that a flag given for one run is not remembered by accident. */
export function changedFlags(values: Values, answers: Answers): FlagValues {
  const before = fillForm(optionsForm(values), {}).answers;
  const changes: Record<string, FlagValues[string]> = {};
  for (const name of [...(Object.keys(labels) as Simple[]), "pace", "keyboard"] as const) {
    const answer = answers[name];
    const value = answer === undefined ? undefined : parseFlag(flags[name], answer, name);
    if (value !== undefined && value !== (values[name] ?? "off")) changes[name] = value;
  }
  for (const name of Object.keys(numbers) as Numeric[]) {
    const answer = answers[name];
    if (answer !== undefined && answer !== before[name]) {
      changes[name] = numberIn(name, answer);
    }
  }
  const kind = kinds.find((each) => each === answers.mode);
  const same = ["mode", "time", "count"].every((key) => answers[key] === before[key]);
  if (!kind || same) return changes;
  const [time, count] = [answers.time, answers.count].map((answer) => Number(answer) || undefined);
  return { ...changes, ...modeFlags(values, { kind, time, count }) };
}
