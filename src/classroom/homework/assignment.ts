// What a teacher sets. A plan has the machines' keys, and the assignment that pupils get does not.
import * as v from "valibot";
import { InputError } from "../../engine/input-error.ts";
import { formatRecord, parseJson } from "../../session/formats/format.ts";
import type { StoredFlags } from "../../session/formats/stored-flags.ts";
import { shortText } from "../../text/checked.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { mostPackedBytes, pack, unpack } from "../../text/packed.ts";
import { homeworkFormat, kindOf, lineOfText, recordIn } from "./records.ts";

export interface Task {
  /** A game's name, or `machine`. */
  readonly command: string;
  readonly flags: StoredFlags;
  /** The text of each file that a flag names, by the flag. */
  readonly files: Readonly<Record<string, string>>;
}

export interface Assignment {
  readonly title: string;
  readonly tasks: readonly Task[];
}

export const mostTasks = 50;
export const longestTitle = 100;

export function assignmentEntries() {
  const texts = v.record(shortText(40), v.string());
  const task = v.object({ command: shortText(40), flags: texts, files: texts });
  return { title: lineOfText(longestTitle), tasks: v.pipe(v.array(task), v.maxLength(mostTasks)) };
}

function withoutKey(task: Task): Task {
  if (task.command !== "machine" || task.flags.practice === "true") return task;
  const { key: _key, ...flags } = task.flags;
  return { command: task.command, flags, files: {} };
}

export function forPupils({ title, tasks }: Assignment): Assignment {
  return { title, tasks: tasks.map(withoutKey) };
}

/** The same for a plan and for its assignment, so that a key can be corrected afterwards. */
export function idOf(plan: Assignment): string {
  const sorted = (texts: object) => Object.entries(texts).sort(([a], [b]) => (a < b ? -1 : 1));
  const { title, tasks } = forPupils(plan);
  const contents = tasks.map(({ command, flags, files }) => [
    command,
    sorted(flags),
    sorted(files),
  ]);
  return fingerprint(JSON.stringify([title, contents]));
}

/** What a link carries. */
export function assignmentText(plan: Assignment): string {
  const text = JSON.stringify({ format: homeworkFormat, kind: "assignment", ...forPupils(plan) });
  if (new TextEncoder().encode(text).length <= mostPackedBytes) return text;
  throw new InputError("The tasks and their files are larger than the limit of 2 MiB.");
}

/** From `#` on. */
export function assignmentLink(plan: Assignment): string {
  return `#homework?file.zip=${pack(assignmentText(plan))}`;
}

/** It is packed, so that opening it in an editor shows no answer of a quiz. */
export function assignmentFile(plan: Assignment): string {
  const packed = pack(assignmentText(plan));
  return formatRecord({ format: homeworkFormat, kind: "assignment", title: plan.title, packed });
}

/** The teacher's own form, with the keys. A draft is a plan that no pupil has had. */
export function planFile({ title, tasks }: Assignment, draft?: true): string {
  return formatRecord({ format: homeworkFormat, kind: "plan", title, tasks, draft });
}

/** A copy of the page that opens on an assignment. */
export function pageWithAssignment(page: string, plan: Assignment): string {
  const element = `<script type="text/plain" id="opens">${assignmentLink(plan)}</script>`;
  return page.replace("<body>", `<body>${element}`);
}

/** What a link, or a page that opens on one, has packed. */
export function packedInLink(text: string): string | undefined {
  return /(?:^[^\s#]*|id="opens">)#homework\?(?:[^\s<]*&)?file\.zip=([\w-]+)/.exec(
    text.trim(),
  )?.[1];
}

function plainAssignment(text: string, name: string, kind: "plan" | "assignment"): Assignment {
  const { title, tasks } = recordIn(text, name, kind, v.object(assignmentEntries()));
  if (tasks.length === 0) throw new InputError(`${name} has no tasks.`);
  return { title, tasks };
}

/** An assignment's file, its page or its link, or a plan that the page saved. */
export function readAssignment(text: string, name: string): Assignment {
  const kind = kindOf(text);
  if (kind === "plan") return plainAssignment(text, name, kind);
  const record = parseJson(text);
  const isPacked = v.is(
    v.object({ format: v.literal(homeworkFormat), packed: v.string() }),
    record,
  );
  const packed = isPacked ? record.packed : packedInLink(text);
  return plainAssignment(packed === undefined ? text : unpack(packed, name), name, "assignment");
}
