import { type TaskModel, tasksOf } from "../../app/homework/controller.ts";
import { readAssignment } from "../../classroom/homework/assignment.ts";
import { handInText } from "../../classroom/homework/hand-in.ts";
import { Homework } from "../../classroom/homework/homework.ts";
import { keeperInStore } from "../../classroom/homework/kept-work.ts";
import { isWrittenPlan } from "../../classroom/homework/plan-text.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { writeHandIn } from "../../node/files/hand-in-file.ts";
import { isTerminal } from "../../node/terminal/device.ts";
import { complain, print, say, writeAll } from "../../node/terminal/output.ts";
import { playFullScreen } from "../../scenes/play/play-rounds.ts";
import { type Context, playersName } from "../../session/context.ts";
import { alignColumns } from "../../text/layout.ts";
import { count } from "../../text/phrases.ts";
import { printableJson } from "../../text/printable.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";
import { planAt } from "./plan-file.ts";
import { playInLines } from "./play.ts";

const stateWords = { new: "to do", begun: "not yet", done: "done" };

async function openHomework(context: Context, source: string): Promise<Homework> {
  const files = context.platform.files();
  const isLink = source.includes("#homework") && !files.exists(source.slice(0, 4096));
  const text = isLink ? source : await files.text(source);
  // A teacher may try a plan before giving it out.
  const assignment = isWrittenPlan(text)
    ? (await planAt(context, source)).plan
    : readAssignment(text, isLink ? "The link" : source);
  return Homework.open(assignment, files, () => keeperInStore(context.store, assignment));
}

function rowOf({ number, state, title, said, goal }: TaskModel): string[] {
  const words = [said && `(${said})`, state !== "done" && goal].filter(Boolean);
  return [String(number + 1), stateWords[state], title, words.join(" ")];
}

function list(homework: Homework, { common }: Context, only?: number): Promise<void> {
  const all = tasksOf(homework);
  const tasks = all.filter(({ number }) => only === undefined || number === only);
  if (common.json) {
    const lines = tasks.map(({ number, command, title, goal, state, tries, said = null }) =>
      printableJson({
        task: number + 1,
        command,
        title,
        goal,
        done: state === "done",
        tries,
        said,
      }),
    );
    return writeAll(lines, "\n");
  }
  const rows = alignColumns(tasks.map(rowOf));
  if (only !== undefined) return print(rows);
  const done = all.filter(({ state }) => state === "done").length;
  const advice = "--task N plays one, and --hand-in FILE writes the file for your teacher.";
  const { title } = homework.set.assignment;
  return print([title, ...rows, `${done} of ${count(all.length, "task")} done. ${advice}`]);
}

function taskAsked(homework: Homework, { task, answer }: FlagValues): number | undefined {
  const { tasks } = homework.set;
  const machines = tasks.flatMap(({ kind }, at) => (kind === "machine" ? at : []));
  if (task === undefined && answer === undefined) return undefined;
  if (task === undefined) {
    if (machines.length === 1) return machines[0];
    throw new InputError("--answer needs --task N, with the number of a machine's task.");
  }
  const number = Number(task) - 1;
  if (number >= tasks.length) {
    throw new InputError(`--task takes a number from 1 to ${tasks.length} here, not ${task}.`);
  }
  if (answer === undefined || machines.includes(number)) return number;
  throw new InputError(`--answer gives a machine, but task ${task} is to be played.`);
}

function handIn(homework: Homework, context: Context, path: string, given?: string): string {
  const known = given ?? playersName(context) ?? homework.name;
  const name = known ?? context.player.name;
  homework.handIn(name, context.platform.clock.date(), (handed) =>
    writeHandIn(path, handInText(handed)),
  );
  const tasks = tasksOf(homework);
  const done = tasks.filter(({ state }) => state === "done").length;
  const next = known
    ? "Give it to your teacher."
    : "Write it again with --name NAME, so that your teacher knows whose it is.";
  return `Wrote ${path} for ${name}, with ${done} of ${count(tasks.length, "task")} done. ${next}`;
}

async function play(homework: Homework, context: Context, number: number): Promise<void> {
  const session = await homework.openSession(context, number, isTerminal(0));
  try {
    if (wantsFullScreen(context)) await inFullScreen(context, (ui) => playFullScreen(ui, session));
    else await playInLines(session, undefined);
  } finally {
    session.close();
  }
}

export async function homeworkCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  context.warnings.splice(0).forEach(complain);
  const homework = await openHomework(context, String(given.file));
  const { "hand-in": out, name, answer } = given as Record<string, string | undefined>;
  if (out !== undefined) return say([handIn(homework, context, out, name)]);
  if (name !== undefined) homework.rename(name);
  const number = taskAsked(homework, given);
  if (number === undefined) {
    if (!wantsFullScreen(context)) return list(homework, context);
    const { showHomework } = await import("../../scenes/homework/homework-scene.ts");
    return inFullScreen(context, (ui) => showHomework(ui, homework, writeHandIn));
  }
  if (answer !== undefined) {
    const { answerWithFile } = await import("../../app/homework/machine-answer.ts");
    await answerWithFile(homework, number, context, answer);
  } else if (homework.task(number).kind === "game") {
    await play(homework, context, number);
    if (context.common.json) return;
  } else complain("This task is a machine. Give its file with --answer FILE.");
  return list(homework, context, number);
}
