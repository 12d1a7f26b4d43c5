import { Check, ChevronRight } from "lucide-preact";
import type { HomeworkIntent, HomeworkModel, TaskModel } from "../../app/homework/controller.ts";
import { capitalised } from "../../text/phrases.ts";
import { CardPicture } from "../home/pictures.tsx";

const stateWords = { new: "To do", begun: "Begun", done: "Done" };

function TaskRow({ task, open }: { task: TaskModel; open(): void }) {
  const { command, title, goal, state, said } = task;
  return (
    <li class={state} data-accent={command}>
      <button type="button" onClick={open}>
        <CardPicture name={command} />
        <span class="entry-words">
          <b dir="auto">{title}</b>
          {state !== "done" && <span class="quiet small">{goal}</span>}
          {said && <span class="task-said small">{capitalised(said)}</span>}
        </span>
        <span class="task-tick" role="img" aria-label={stateWords[state]}>
          {state === "done" ? <Check strokeWidth={3.5} /> : <ChevronRight />}
        </span>
      </button>
    </li>
  );
}

interface TaskListProps {
  readonly model: HomeworkModel;
  send(intent: HomeworkIntent): void;
}

/** A pupil's tasks, with their ticks. */
export function TaskList({ model: { tasks }, send }: TaskListProps) {
  return (
    <ol class="entries task-list card" aria-label="Tasks">
      {tasks.map((task) => (
        <TaskRow
          key={task.number}
          task={task}
          open={() => send({ type: "open", task: task.number })}
        />
      ))}
    </ol>
  );
}
