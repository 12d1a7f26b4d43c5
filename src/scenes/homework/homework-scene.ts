import { HomeworkController, type HomeworkIntent } from "../../app/homework/controller.ts";
import { answerWithFile } from "../../app/homework/machine-answer.ts";
import { type HandIn, handInFileName, handInText } from "../../classroom/homework/hand-in.ts";
import { type Homework, pupilName } from "../../classroom/homework/homework.ts";
import type { Choice, Form } from "../../contract/form.ts";
import { faultOf, InputError } from "../../engine/input-error.ts";
import { playersName } from "../../session/context.ts";
import { choose, tell } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import { pickFile } from "../files/file-picker.ts";
import { playFullScreen } from "../play/play-rounds.ts";
import type { UiContext } from "../stack/ui-context.ts";

const check = (name: string) => faultOf(() => pupilName(name));
const nameForm: Form = {
  title: "What is your name?",
  fields: () => [{ key: "name", label: "Name", initial: "", typed: "shown", check }],
};

async function doTask(ui: UiContext, homework: Homework, number: number): Promise<void> {
  const { kind, wording } = homework.task(number);
  if (kind === "machine") {
    const choices = [{ label: "Choose your machine's file", answer: true }];
    const text = `${wording.title}. ${wording.goal}`;
    if (!(await choose(ui.stack, { title: `Task ${number + 1}`, text, choices }))) return;
    const path = await pickFile(ui, { title: "Your machine" });
    if (path !== undefined) await answerWithFile(homework, number, ui.context, path);
    return;
  }
  const session = await homework.openSession(ui.context, number, true);
  try {
    await playFullScreen({ ...ui, hasMenu: true }, session);
  } finally {
    session.close();
  }
}

/** The pupil's place in a room, whose host sees the work as it is done. */
interface InRoom {
  readonly name: string;
  readonly trouble: string | undefined;
}

/** The tasks with their ticks, until the pupil leaves. `write` puts a file in the working folder. */
export async function showHomework(
  ui: UiContext,
  homework: Homework,
  write: (name: string, text: string) => void,
  room?: InRoom,
): Promise<void> {
  const { stack, context } = ui;
  let following: (() => Promise<void>) | undefined;
  const controller = new HomeworkController({
    homework,
    player: room?.name ?? playersName(context),
    clock: context.platform.clock,
    open(number) {
      following = () => doTask(ui, homework, number);
    },
    deliver(handIn: HandIn) {
      const name = handInFileName(handIn);
      write(name, handInText(handIn));
      const path = context.platform.files().absolute(name);
      following = () => tell(stack, "Ready to hand in", `Give your teacher the file ${path}`);
    },
  });

  async function ask(): Promise<HomeworkIntent | undefined> {
    const { title, name, tasks, done } = controller.model();
    if (name === undefined) {
      const answers = await showForm(stack, title, nameForm);
      return answers && { type: "name", name: answers.name ?? "" };
    }
    const handIn = controller.commands().filter(({ intent }) => intent.type === "hand-in");
    const choices: Choice<HomeworkIntent>[] = [
      ...tasks.map(({ number, state, title, said, goal }) => ({
        label: `${state === "done" ? "✓" : "·"} ${title}`,
        note: said ?? goal,
        answer: { type: "open", task: number } as const,
      })),
      ...handIn.map(({ label, intent }) => ({
        label: `  ${label}`,
        note: room && "as a file, if your teacher asks for one",
        answer: intent,
      })),
    ];
    const next = tasks.findIndex(({ state }) => state !== "done");
    const text = `${name} has done ${done} of ${tasks.length}. ${room?.trouble ?? ""}`.trim();
    return choose(stack, { title, text, choices, first: next < 0 ? tasks.length : next });
  }

  for (let intent = await ask(); intent; intent = await ask()) {
    try {
      following = undefined as typeof following;
      controller.send(intent);
      await following?.();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await tell(stack, "That did not work", error.message);
    }
  }
}
