import {
  Gamepad2,
  GraduationCap,
  type LucideIcon,
  SpellCheck,
  TextCursorInput,
  Timer,
  Workflow,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { lessonsUpTo, type TaskKind, wantOf, wordingOf } from "../../app/homework/task-kinds.ts";
import type { Task } from "../../classroom/homework/assignment.ts";
import { count } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import { Message } from "../../ui/web/message.tsx";
import { useLatest } from "../../ui/web/use-latest.ts";
import { usePage } from "../shell/use-page.ts";
import { MachineFields } from "./machine-fields.tsx";
import {
  type FieldsProps,
  GameFields,
  LessonFields,
  ListFields,
  TestFields,
  TextFields,
} from "./task-fields.tsx";

interface KindView {
  readonly title: string;
  readonly about: string;
  readonly icon: LucideIcon;
  readonly accent: string;
  Fields(props: FieldsProps): ComponentChildren;
}

export const kindViews: Readonly<Record<TaskKind, KindView>> = {
  lesson: {
    title: "Typing lessons",
    about: "From the course",
    icon: GraduationCap,
    accent: "typing",
    Fields: LessonFields,
  },
  text: {
    title: "A text to type",
    about: "Your own words",
    icon: TextCursorInput,
    accent: "typing",
    Fields: TextFields,
  },
  test: {
    title: "A timed test",
    about: "Common words",
    icon: Timer,
    accent: "typing",
    Fields: TestFields,
  },
  list: {
    title: "A spelling list",
    about: "A test or a quiz",
    icon: SpellCheck,
    accent: "hangman",
    Fields: ListFields,
  },
  game: {
    title: "A game",
    about: "One to win",
    icon: Gamepad2,
    accent: "memory",
    Fields: GameFields,
  },
  machine: {
    title: "A machine to draw",
    about: "Marked by your key",
    icon: Workflow,
    accent: "machine",
    Fields: MachineFields,
  },
};

interface FormProps {
  readonly kind: TaskKind;
  readonly first: Task;
  /** How many tasks may be added. Undefined if one is being changed. */
  readonly room: number | undefined;
  edited(task: Task): void;
  done(tasks: Task[]): void;
}

function TaskForm({ kind, first, room, edited, done }: FormProps) {
  const files = usePage().platform.files();
  const [task, setTask] = useState(first);
  const [last, setLast] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const read = useLatest(() => wordingOf(task, files), [task]);
  const { Fields } = kindViews[kind];
  const isRange = kind === "lesson" && room !== undefined;
  const tasks = isRange ? lessonsUpTo(task, last) : [task];
  // What is only not filled in yet is no fault until the teacher tries to go on.
  const fault =
    refusal ?? (wantOf(task) || read?.fault === wantOf(first) ? undefined : read?.fault);

  function change(to: Task): void {
    setTask(to);
    setRefusal(undefined);
    edited(to);
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (tasks.length > (room ?? 1))
      return setRefusal(`There is room for ${count(room ?? 1, "more task")}.`);
    for (const each of tasks) {
      const { fault: cause } = await wordingOf(each, files);
      if (cause) return setRefusal(cause);
    }
    done(tasks);
  }

  const adding = tasks.length > 1 ? `Add ${tasks.length} lessons` : "Add the task";
  return (
    <form class="stack" onSubmit={submit}>
      <Fields {...{ task, change }} upTo={isRange ? { last, change: setLast } : undefined} />
      {fault && <Message tone="error">{fault}</Message>}
      {!fault && read?.value && kind !== "machine" && (
        <p class="quiet small">The goal: {read.value.goal}</p>
      )}
      <Button type="submit" look="primary" large>
        {room === undefined ? "Keep the changes" : adding}
      </Button>
    </form>
  );
}

/** What was typed into a new task and not added, so that closing its dialog by a slip loses nothing. */
const unadded = new Map<TaskKind, Task>();

/** Gives the tasks to add, or the one as it was changed. Undefined if the teacher backs out. */
export async function askForTasks(kind: TaskKind, task: Task, room?: number) {
  const isNew = room !== undefined;
  const first = (isNew && unadded.get(kind)) || task;
  const edited = (to: Task) => isNew && unadded.set(kind, to);
  const tasks = await showDialog<Task[]>(kindViews[kind].title, (done) => (
    <TaskForm {...{ kind, first, room, edited, done }} />
  ));
  if (tasks && isNew) unadded.delete(kind);
  return tasks;
}
