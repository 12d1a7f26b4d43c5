// The kinds of task that the builder offers, and what it needs to know of each.
import type { Task } from "../../classroom/homework/assignment.ts";
import { openTask } from "../../classroom/homework/set-tasks.ts";
import { type BuiltInData, filesOfTask } from "../../classroom/homework/task-flags.ts";
import { withFallbacks } from "../../contract/flags.ts";
import type { TaskWording } from "../../contract/task.ts";
import { InputError } from "../../engine/input-error.ts";
import { seededRandom } from "../../engine/random.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import type { Outcome } from "../workbench/outcome.ts";

export type TaskKind = "lesson" | "text" | "test" | "list" | "game" | "machine";

export const firstTasks: Readonly<Record<TaskKind, Task>> = {
  lesson: { command: "typing", flags: { lesson: "1" }, files: {} },
  text: { command: "typing", flags: { file: "text.txt" }, files: { file: "" } },
  test: { command: "typing", flags: { time: "60" }, files: {} },
  list: { command: "hangman", flags: { words: "words.txt", spell: "true" }, files: { words: "" } },
  game: { command: "memory", flags: { size: "4x4", players: "You" }, files: {} },
  machine: { command: "machine", flags: {}, files: {} },
};

/** Each game as it is first offered, and the flags that a teacher may choose for it. */
export const gameTasks = {
  memory: { flags: firstTasks.game.flags, offered: ["size", "players", "deck"] },
  hangman: { flags: { category: "animals", tries: "10" }, offered: ["category", "tries"] },
  chase: { flags: { rung: "1" }, offered: ["rung"] },
  maze: { flags: { speed: "slow" }, offered: ["speed", "level"] },
} as const;

export function kindOfTask({ command, flags, files }: Task): TaskKind {
  if (command === "machine") return "machine";
  if (command === "hangman" && files.words !== undefined) return "list";
  if (command !== "typing") return "game";
  if (flags.lesson !== undefined) return "lesson";
  return (files.file ?? flags.text) === undefined ? "test" : "text";
}

/** A task with some flags changed. One that is empty or undefined goes, with its file. */
export function withFlags(task: Task, changes: Record<string, string | undefined>): Task {
  const [flags, files] = [{ ...task.flags }, { ...task.files }];
  for (const [name, value] of Object.entries(changes)) {
    delete files[name];
    if (value) flags[name] = value;
    else delete flags[name];
  }
  return { ...task, flags, files };
}

export function withFile(task: Task, flag: string, name: string, text: string): Task {
  const files = { ...task.files, [flag]: text.replace(/\r\n?/g, "\n") };
  return { ...task, flags: { ...task.flags, [flag]: name }, files };
}

/** What a task still lacks, as a request to the teacher. */
export function wantOf({ command, flags, files }: Task): string | undefined {
  if (files.file?.trim() === "") return "Type or paste the text.";
  if (files.words?.trim() === "") return "Type or paste the words.";
  if (command !== "machine") return undefined;
  if (!flags.ask?.trim()) return "Write the question.";
  return /^(regex:)?\s*$/.test(flags.key ?? "") ? "Give a right answer to mark by." : undefined;
}

/** A task as its pupils will read it, or why it cannot be set. */
export async function wordingOf(task: Task, data: BuiltInData): Promise<Outcome<TaskWording>> {
  const want = wantOf(task);
  if (want) return { fault: want };
  try {
    return { value: (await openTask(task, "", data)).wording };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error.message.replace(/^(text|words)\.txt\b/, "This") };
  }
}

/** The names of the course's lessons, on a task's keyboard. */
export async function lessonNames(task: Task, data: BuiltInData): Promise<readonly string[]> {
  const manifest = manifestNamed(task.command);
  const [game, rules] = await Promise.all([manifest.load(), manifest.loadTask?.()]);
  const { keyboard, language } = task.flags;
  const flags = withFallbacks(manifest.flags, { keyboard, language, map: true });
  const dealer = await game.setUp({ flags, files: filesOfTask(task, data), face: "screen" });
  const dealing = { index: 0, seeded: true, profile: undefined, previous: undefined };
  return (
    rules?.lessons?.(await dealer.deal({ ...dealing, random: seededRandom("", "deal") })) ?? []
  );
}

/** A task for each lesson from this one's to the last. */
export function lessonsUpTo(task: Task, last: number): Task[] {
  const first = Number(task.flags.lesson);
  return Array.from({ length: Math.max(1, last - first + 1) }, (_, at) =>
    withFlags(task, { lesson: String(first + at) }),
  );
}
