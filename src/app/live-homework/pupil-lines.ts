import type { Homework } from "../../classroom/homework/homework.ts";
import { InputError } from "../../engine/input-error.ts";
import { playRoomInLines } from "../../rooms/plain-player.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { untilTrue } from "../../rooms/waiting.ts";
import type { Context } from "../../session/context.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { playPlain } from "../../session/plain.ts";
import { tasksOf } from "../homework/controller.ts";
import { answerWithFile } from "../homework/machine-answer.ts";
import { LiveHomework } from "./pupil.ts";

function taskLines(homework: Homework): string[] {
  const tasks = tasksOf(homework).map(({ number, state, title, said, goal }) => {
    const how = state === "done" ? "Done" : goal.replace(/\.$/, "");
    return `${number + 1}. ${title}. ${how}${said ? ` (${said})` : ""}.`;
  });
  return [homework.set.assignment.title, ...tasks];
}

async function doTask(
  context: Context,
  homework: Homework,
  number: number,
  terminal: LineTerminal,
) {
  if (homework.task(number).kind === "machine") {
    const answer = await terminal.readLine(
      "Your machine's file, or regex: and an expression: ",
      false,
    );
    if (answer?.trim()) await answerWithFile(homework, number, context, answer.trim());
    return;
  }
  const session = await homework.openSession(context, number, terminal.interactive);
  await playPlain(session, terminal).finally(() => session.close());
}

async function doHomework(context: Context, client: RoomClient, terminal: LineTerminal) {
  const live = await LiveHomework.open(context, client);
  const { homework } = live;
  live.onTrouble((trouble) => live.isCutOff || terminal.say([trouble ?? "You are back."]));
  for (;;) {
    await terminal.say(taskLines(homework));
    const line = (await terminal.readLine("A task's number, or quit: ", false))?.trim();
    if (line === undefined || line.toLowerCase() === "quit") return live.leave();
    try {
      if (!homework.set.tasks[Number(line) - 1]) throw new InputError("No task has that number.");
      await doTask(context, homework, Number(line) - 1, terminal);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await terminal.say([error.message]);
    }
  }
}

/** A guest's plain mode, whether the room turns out to have games or homework. */
export function joinInLines(context: Context, client: RoomClient, terminal: LineTerminal): void {
  playRoomInLines(context, client, terminal);
  untilTrue(client, () => client.hasHomework)
    .then(() => doHomework(context, client, terminal))
    .catch((error: unknown) => client.fail(error));
}
