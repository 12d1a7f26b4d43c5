import type { TaskWording } from "../../contract/task.ts";
import { InputError } from "../../engine/input-error.ts";
import { builtInTablesNamed } from "../../machines/built-in.ts";
import { readMachine } from "../../machines/formats/read-machine.ts";
import { tidyName } from "../../machines/names.ts";
import type { Missing, Table } from "../../machines/table.ts";
import { quoted } from "../../text/phrases.ts";
import type { Form } from "../forms.ts";
import type { Judgement } from "../judgement.ts";
import {
  answerMachine,
  judgeMachine,
  keyQuestion,
  type MachineQuestion,
  type MarkingRules,
} from "../questions.ts";
import type { Task } from "./assignment.ts";
import { valuesOf } from "./task-flags.ts";

export interface MachineTask {
  readonly kind: "machine";
  readonly command: "machine";
  readonly wording: TaskWording;
  readonly points: 1;
  /** The teacher has it, and so has a pupil who may practise. */
  readonly key: Table | undefined;
  /** Without the key, it passes any machine of the form that is asked for. */
  judge(answer: string): Judgement;
  /** Throws an InputError if the text holds no machine. */
  read(answer: string): Table;
}

const longestQuestion = 2000;
const answerName = "The answer";
const goals = {
  any: "Draw a machine.",
  dfa: "Draw a DFA.",
  complete: "Draw a complete DFA.",
  minimal: "Draw a minimal DFA.",
};

async function keyOf({ flags: { key }, files }: Task, missing?: Missing) {
  if (key === undefined) return undefined;
  const text = files.key ?? (key.startsWith("regex:") ? key : undefined);
  if (text !== undefined) return readMachine(text, files.key ? key : "The key", { missing });
  const [table, other] = await builtInTablesNamed(key, []);
  if (!table || other) throw new InputError(`There is no machine called ${quoted(key)}.`);
  return missing ? { ...table, missing } : table;
}

export async function openMachineTask(task: Task): Promise<MachineTask> {
  const { ask = "", must, missing } = valuesOf(task);
  const title = tidyName(String(ask).slice(0, 2 * longestQuestion));
  if (title === "") throw new InputError("A machine needs --ask, with its question.");
  if (title.length > longestQuestion) {
    throw new InputError(`The question is over the limit of ${longestQuestion} characters.`);
  }
  const rules: MarkingRules = { must: must as Form, missing: missing as Missing };
  const key = await keyOf(task, rules.missing);
  const question: MachineQuestion = key
    ? keyQuestion(title, key)
    : { name: title, of: 1, missing: "reject", judge: () => ({ passed: 1 }) };
  return {
    kind: "machine",
    command: "machine",
    wording: { title, goal: goals[rules.must ?? "any"] },
    points: 1,
    key,
    judge: (answer) => judgeMachine(() => answer, answerName, question, rules),
    read: (answer) => answerMachine(answer, answerName, question, rules),
  };
}
