import { ArrowDown, ArrowUp, Download, Play, Send, Trash2, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Driver } from "../../app/driver.ts";
import {
  type BuilderIntent,
  type BuilderModel,
  PlanBuilder,
  untitled,
} from "../../app/homework/builder.ts";
import { Plans } from "../../app/homework/plans.ts";
import { firstTasks, kindOfTask, type TaskKind, wordingOf } from "../../app/homework/task-kinds.ts";
import { longestTitle, planFile, type Task } from "../../classroom/homework/assignment.ts";
import { toFileName } from "../../text/file-names.ts";
import { Button, CommandButtons, IconButton } from "../../ui/web/button.tsx";
import { choose } from "../../ui/web/dialog.tsx";
import { TextField } from "../../ui/web/fields.tsx";
import { announce } from "../../ui/web/live-region.tsx";
import { Message } from "../../ui/web/message.tsx";
import { download } from "../../ui/web/transfer.ts";
import { useLatest } from "../../ui/web/use-latest.ts";
import { CardPicture } from "../home/pictures.tsx";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { useDriver } from "../shell/use-driver.ts";
import { usePage } from "../shell/use-page.ts";
import { backToTeachers } from "../teachers/back.ts";
import { giveOut } from "./give-out.tsx";
import { askForTasks, kindViews } from "./task-dialog.tsx";

interface BuilderProps {
  readonly driver: Driver<BuilderModel, BuilderIntent>;
}

const marks = { new: undefined, draft: "Saved", "given-out": "Given out", failing: "Not saved" };

interface RowProps extends BuilderProps {
  readonly task: Task;
  readonly at: number;
  readonly isLast: boolean;
}

function TaskRow({ driver, task, at, isLast }: RowProps) {
  const files = usePage().platform.files();
  const read = useLatest(() => wordingOf(task, files), [task]);
  const name = `task ${at + 1}`;

  async function edit(): Promise<void> {
    const [changed] = (await askForTasks(kindOfTask(task), task)) ?? [];
    if (changed) driver.send({ type: "change", at, task: changed });
  }

  return (
    <li data-accent={task.command}>
      <button type="button" title="Change it" onClick={edit}>
        <CardPicture name={task.command} />
        <span class="entry-words">
          <b dir="auto">{read?.value?.title ?? `Task ${at + 1}`}</b>
          <span class={read?.fault ? "field-error" : "quiet small"}>
            {read?.fault ?? read?.value?.goal}
          </span>
        </span>
      </button>
      <div>
        <IconButton
          icon={ArrowUp}
          label={`Move ${name} up`}
          disabled={at === 0}
          onClick={() => driver.send({ type: "move", at, by: -1 })}
        />
        <IconButton
          icon={ArrowDown}
          label={`Move ${name} down`}
          disabled={isLast}
          onClick={() => driver.send({ type: "move", at, by: 1 })}
        />
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          onClick={() => driver.send({ type: "remove", at })}
        />
      </div>
    </li>
  );
}

function Kinds({ driver, room }: BuilderProps & { room: number }) {
  async function add(kind: TaskKind): Promise<void> {
    const tasks = await askForTasks(kind, firstTasks[kind], room);
    if (!tasks) return;
    driver.send({ type: "add", tasks });
    announce("Added.");
  }

  return (
    <section class="stack builder-kinds" aria-labelledby="add-a-task">
      <h2 id="add-a-task">Add a task</h2>
      <div>
        {Object.entries(kindViews).map(([kind, { title, about, icon: Icon, accent }]) => (
          <button
            key={kind}
            type="button"
            class="button"
            data-accent={accent}
            disabled={room === 0}
            onClick={() => add(kind as TaskKind)}
          >
            <Icon size="1.8em" />
            {title} <span class="quiet small">{about}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

function BuilderScreen({ driver, plans }: BuilderProps & { plans: Plans }) {
  const page = usePage();
  useDriver(driver);
  const { title, plan, name, keeping, isNewVersion, room } = driver.model();
  const isEmpty = plan.tasks.length === 0;
  useEffect(
    () => page.standAt({ command: "assign", given: { ...page.looks, plan: name } }),
    [name],
  );

  function give(): void {
    page.attempt("It cannot be given out", () => {
      giveOut(plan);
      driver.send({ type: "give-out" });
    });
  }

  async function remove(): Promise<void> {
    const choices = [
      { label: "Keep it", answer: false },
      { label: "Delete it", answer: true },
    ];
    const text =
      keeping === "draft" ? "No pupil has had it." : "Its hand-ins can then not be marked.";
    if (name === undefined || !(await choose({ title: `Delete ${plan.title}?`, text, choices })))
      return;
    plans.remove(name);
    page.standAt({ command: "teachers", given: page.looks });
    await page.refresh();
  }

  const save = () =>
    download(`${toFileName(`${plan.title} - teacher's plan`)}.json`, [planFile(plan)]);
  const actions = [
    ...(isEmpty ? [] : [{ label: "Save the plan", icon: Download, labelled: true, run: save }]),
    ...(name ? [{ label: "Delete", icon: Trash2, run: remove }] : []),
  ];
  return (
    <Screen
      title="Set homework"
      mark={marks[keeping]}
      accent="teachers"
      back={backToTeachers(page)}
      actions={actions}
    >
      <div class="builder">
        <section class="card stack" aria-label="The homework">
          <TextField
            label="Title"
            placeholder={`${untitled}, week 12`}
            autocapitalize="sentences"
            maxLength={longestTitle}
            value={title}
            onChange={(to) => driver.send({ type: "title", title: to })}
          />
          {isNewVersion && (
            <Message>
              This is now a new piece of homework, to be given out afresh. The earlier one is kept,
              so that its hand-ins can be marked.
            </Message>
          )}
          {isEmpty ? (
            <p class="builder-empty quiet">No tasks yet. Add the first, and it shows here.</p>
          ) : (
            <ol class="entries task-list builder-tasks" aria-label="Tasks">
              {plan.tasks.map((task, at) => (
                <TaskRow key={at} isLast={at === plan.tasks.length - 1} {...{ driver, task, at }} />
              ))}
            </ol>
          )}
          <div class="row">
            <Button look="primary" icon={Send} disabled={isEmpty} onClick={give}>
              Give it out
            </Button>
            <Button
              icon={Play}
              disabled={isEmpty}
              onClick={() => page.goTo({ command: "homework", given: { plan: name } })}
            >
              Try it as a pupil
            </Button>
            <CommandButtons
              commands={driver.commands()}
              send={(intent) => driver.send(intent)}
              iconOf={() => Undo2}
            />
          </div>
        </section>
        <Kinds {...{ driver, room }} />
      </div>
    </Screen>
  );
}

export const route: Route = async (_page, { given }, { store, platform }) => {
  const plans = new Plans(store);
  const kept = given.plan === undefined ? undefined : await plans.read(String(given.plan));
  const driver = new Driver<BuilderModel, BuilderIntent>(
    platform.clock,
    () => new PlanBuilder(plans, kept),
  );
  return { view: <BuilderScreen {...{ driver, plans }} /> };
};
