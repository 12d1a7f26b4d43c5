import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { Driver } from "../../app/driver.ts";
import {
  HomeworkController,
  type HomeworkIntent,
  type HomeworkModel,
  type HomeworkParts,
} from "../../app/homework/controller.ts";
import type { Homework } from "../../classroom/homework/homework.ts";
import { loadWebView } from "../../games/web-views.ts";
import type { Context } from "../../session/context.ts";
import { closeDialogs } from "../../ui/web/dialog.tsx";
import { showSession } from "../play/route.tsx";
import type { Page, Shown } from "../shell/page.ts";
import { type ListFraming, ListScreen } from "./list-screen.tsx";
import { type TaskFraming, TaskRound } from "./task-round.tsx";

export interface PupilOptions
  extends ListFraming,
    Partial<Pick<HomeworkParts, "player" | "deliver">> {
  /** The task to open on, counted from 0. */
  readonly task?: number | undefined;
  /** Told when the pupil goes to a task, or with none, to the list. */
  moved?(task: number | undefined): void;
}

async function showTask(
  page: Page,
  context: Context,
  homework: Homework,
  number: number,
  back: () => void,
): Promise<Shown> {
  const { kind, command, wording } = homework.task(number);
  const title = `Task ${number + 1} of ${homework.set.tasks.length}`;
  const framing: TaskFraming = { title, wording, back };
  if (kind === "machine") {
    return (await import("./machine-task.tsx")).showMachineTask(page, homework, number, framing);
  }
  const view = await loadWebView(command);
  if (!view) throw new Error(`${command} has no view for the page`);
  const session = await homework.openSession(context, number, true);
  return showSession(page, session, view, {
    Round: (props) => <TaskRound {...props} {...framing} />,
    ended: back,
  }).catch((error) => {
    session.close();
    throw error;
  });
}

/** A pupil's list and each of its tasks, within one route. */
export async function showHomework(
  page: Page,
  context: Context,
  homework: Homework,
  { player, deliver, task, moved, ...framing }: PupilOptions,
): Promise<Shown> {
  const { clock } = context.platform;
  const controller = new HomeworkController({ homework, player, clock, deliver, open: go });
  const driver = new Driver<HomeworkModel, HomeworkIntent>(clock, () => controller);
  const list: Shown = { view: <ListScreen driver={driver} {...framing} /> };
  const step = signal({ shown: list, turn: 0 });
  const Step = () => <Fragment key={step.value.turn}>{step.value.shown.view}</Fragment>;
  let turns = 0;

  /** False if the pupil has gone elsewhere meanwhile. */
  async function show(number: number | undefined): Promise<boolean> {
    const turn = ++turns;
    const back = () => go(undefined);
    const shown =
      number === undefined ? list : await showTask(page, context, homework, number, back);
    const isWanted = turn === turns;
    (isWanted ? step.peek().shown : shown).leave?.();
    if (isWanted) step.value = { shown, turn };
    return isWanted;
  }

  function go(number: number | undefined): void {
    page.attempt("That task cannot be opened", async () => {
      if (!(await show(number))) return;
      closeDialogs();
      scrollTo(0, 0);
      moved?.(number);
    });
  }

  if (task !== undefined && task < homework.set.tasks.length && controller.model().name) {
    await show(task).catch((error: Error) => page.notify(error.message));
  }
  return {
    view: <Step />,
    dropped: (files) => step.peek().shown.dropped?.(files),
    leave() {
      turns += 1;
      step.peek().shown.leave?.();
    },
  };
}
