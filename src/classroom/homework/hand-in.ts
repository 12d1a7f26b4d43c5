// What a pupil hands in. It holds moves, and no option, seed or figure: the marker deals for itself.
import * as v from "valibot";
import type { LogEntry } from "../../engine/match.ts";
import { formatRecord } from "../../session/formats/format.ts";
import { shortText, wholeNumber } from "../../text/checked.ts";
import { toFileName } from "../../text/file-names.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { longestTitle, mostTasks } from "./assignment.ts";
import { homeworkFormat, lineOfText, recordIn } from "./records.ts";

const tryFaces = ["screen", "plain", "json"] as const;
export const longestPupilName = 100;

/** One round. Its place among a task's tries says which deal it was. */
export interface Try {
  readonly face: (typeof tryFaces)[number];
  /** The fingerprint of the options that it was played with. */
  readonly deal: string;
  readonly moves: readonly LogEntry[];
}

export interface TaskWork {
  readonly tries: readonly Try[];
  /** A machine's text, in any form that `readMachine` reads. */
  readonly machine?: string | undefined;
}

export interface HandedWork extends TaskWork {
  /** Whether the file was changed after coinop wrote it. */
  readonly isEdited?: boolean;
}

export interface HandIn {
  readonly name: string;
  readonly title: string;
  /** The assignment's id. */
  readonly assignment: string;
  /** Made when the pupil first opened it, so that two of one name can be told apart. */
  readonly copy: string;
  /** In milliseconds since 1970, by the pupil's clock. */
  readonly at: number;
  readonly tasks: readonly HandedWork[];
}

function areTexts(moves: unknown): boolean {
  return Array.isArray(moves) && moves.every((move) => typeof move === "string");
}

export function taskWorkEntries() {
  const entry = v.union([v.string(), v.object({ mark: v.picklist(["hint", "undo"]) })]);
  const entries = v.array(entry);
  const played = v.object({
    face: v.picklist(tryFaces),
    deal: shortText(40),
    // A class hands in a great many moves, and a schema takes long over each.
    moves: v.lazy((moves) => (areTexts(moves) ? v.custom<LogEntry[]>(() => true) : entries)),
  });
  return { tries: v.array(played), machine: v.optional(v.string()) };
}

/** It shows a change made in an editor. It would not stop someone who has read this. */
function sealOf(assignment: string, { tries, machine }: TaskWork): string {
  const played = tries.map(({ face, deal, moves }) => [face, deal, moves]);
  return fingerprint(JSON.stringify([assignment, played, machine]));
}

export function handInText({ tasks, ...about }: HandIn): string {
  const sealed = tasks.map(({ tries, machine }) => {
    return { tries, machine, seal: sealOf(about.assignment, { tries, machine }) };
  });
  return formatRecord({ format: homeworkFormat, kind: "hand-in", ...about, tasks: sealed });
}

export function handInFileName({ name, title }: HandIn): string {
  return `${toFileName(`${name} - ${title}`)}.json`;
}

const handInSchema = v.object({
  name: v.pipe(lineOfText(longestPupilName), v.nonEmpty("it is empty")),
  title: lineOfText(longestTitle),
  assignment: shortText(40),
  copy: shortText(40),
  at: wholeNumber(0, 2 ** 47),
  tasks: v.pipe(
    v.array(v.object({ ...taskWorkEntries(), seal: v.string() })),
    v.maxLength(mostTasks),
  ),
});

export function readHandIn(text: string, path: string): HandIn {
  const { tasks, ...about } = recordIn(text, path, "hand-in", handInSchema);
  const opened = tasks.map(({ seal, ...work }) => {
    return { ...work, isEdited: seal !== sealOf(about.assignment, work) };
  });
  return { ...about, tasks: opened };
}
