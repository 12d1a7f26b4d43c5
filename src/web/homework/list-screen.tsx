import { Play, Send, UserRound } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Driver } from "../../app/driver.ts";
import type { HomeworkIntent, HomeworkModel } from "../../app/homework/controller.ts";
import { longestPupilName } from "../../classroom/homework/hand-in.ts";
import { count } from "../../text/phrases.ts";
import { Button, CommandButtons } from "../../ui/web/button.tsx";
import { TextField } from "../../ui/web/fields.tsx";
import { Message } from "../../ui/web/message.tsx";
import { CardPicture } from "../home/pictures.tsx";
import { Screen } from "../shell/screen.tsx";
import { useDriver } from "../shell/use-driver.ts";
import { TaskList } from "./task-list.tsx";

export interface ListFraming {
  /** A few words beside the heading. */
  readonly mark?: string | undefined;
  /** What stands above the tasks. */
  readonly above?: ComponentChildren;
  /** The name that the field begins with. */
  usualName?(): string | undefined;
  /** Whether a name that was typed is another pupil's, who then has a list of their own. */
  isSomeoneElse?(name: string): Promise<boolean>;
  /** Offered to someone who is not the pupil named. `rename` is given if the name may be corrected. */
  notMe?(rename: (() => void) | undefined): void;
}

interface ListProps extends ListFraming {
  readonly driver: Driver<HomeworkModel, HomeworkIntent>;
}

type PartProps = ListProps & { readonly model: HomeworkModel };

function NameForm({ driver, model, usualName, isSomeoneElse }: PartProps) {
  const { title, tasks, nameFault } = model;
  const [name, setName] = useState(usualName?.() ?? "");
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await isSomeoneElse?.(name))) driver.send({ type: "name", name });
  }
  return (
    <form class="setup card stack" onSubmit={submit}>
      <div class="row" aria-hidden="true">
        {[...new Set(tasks.map(({ command }) => command))].map((command) => (
          <CardPicture key={command} name={command} />
        ))}
      </div>
      <h2 dir="auto">{title}</h2>
      <p>Your teacher has set {count(tasks.length, "task")}.</p>
      <TextField
        label="What is your name?"
        note="Write it as your teacher knows it. It goes only into the file that you hand in."
        autocapitalize="words"
        maxLength={longestPupilName}
        value={name}
        error={nameFault}
        onChange={setName}
      />
      <Button type="submit" look="primary" large>
        See my tasks
      </Button>
    </form>
  );
}

function Tasks({ driver, model, notMe }: PartProps) {
  const { title, name, mayRename, tasks, done, handedIn } = model;
  const send = (intent: HomeworkIntent) => driver.send(intent);
  const rename = mayRename ? () => send({ type: "rename" }) : undefined;
  return (
    <>
      <div class="homework-head">
        <h2 dir="auto">{title}</h2>
        {notMe && (
          <Button look="plain" icon={UserRound} onClick={() => notMe(rename)}>
            <bdi>{name}</bdi> <span class="not-you">Not you?</span>
          </Button>
        )}
      </div>
      <label class="homework-done">
        <progress value={done} max={tasks.length} />
        <b>{done === tasks.length ? "All done!" : `${done} of ${tasks.length} done`}</b>
      </label>
      <TaskList {...{ model, send }} />
      {handedIn === "changed" && (
        <Message>You have done more since you handed in. Hand in again to make it count.</Message>
      )}
      {handedIn === "yes" && (
        <Message tone="good">Your file is made. It counts once your teacher has it.</Message>
      )}
      <div class="homework-next">
        <CommandButtons
          commands={driver.commands()}
          send={send}
          iconOf={({ type }) => (type === "open" ? Play : Send)}
        />
      </div>
    </>
  );
}

export function ListScreen(props: ListProps) {
  const { driver, mark, above } = props;
  useDriver(driver);
  const model = driver.model();
  const Part = model.name === undefined ? NameForm : Tasks;
  return (
    <Screen title="Homework" mark={mark}>
      <div class="homework stack">
        {above}
        <Part {...props} model={model} />
      </div>
    </Screen>
  );
}
