// The controls for each kind of task.
import { FolderOpen } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { gameTasks, lessonNames, withFile, withFlags } from "../../app/homework/task-kinds.ts";
import { attempt } from "../../app/workbench/outcome.ts";
import type { Task } from "../../classroom/homework/assignment.ts";
import { flagNamed, flagsOfTask } from "../../classroom/homework/task-flags.ts";
import { checkSize } from "../../session/files/size-limit.ts";
import { capitalised } from "../../text/phrases.ts";
import { parseWordList } from "../../text/word-list.ts";
import { Button } from "../../ui/web/button.tsx";
import { type Option, OptionBar, Select, Switch, TextArea } from "../../ui/web/fields.tsx";
import { pickFiles } from "../../ui/web/transfer.ts";
import { useLatest } from "../../ui/web/use-latest.ts";
import type { Page } from "../shell/page.ts";
import { usePage } from "../shell/use-page.ts";

export interface FieldsProps {
  readonly task: Task;
  change(task: Task): void;
  /** While lessons are being added: the last of them. */
  readonly upTo?: { readonly last: number; change(last: number): void } | undefined;
}

const mostMebibytes = 1;
const mostWordsShown = 60;
const seconds = ["15", "30", "60", "120", "180", "300"];

export async function pickText(page: Page) {
  const [file] = await pickFiles();
  if (!file) return undefined;
  checkSize(file.size, file.name, mostMebibytes);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, text: await page.platform.files().decode(bytes, file.name) };
}

/** A value of a flag in a teacher's words. */
function valueName(name: string, value: string): string {
  if (name === "language")
    return new Intl.DisplayNames("en", { type: "language" }).of(value) ?? value;
  if (name === "size") return value.replace("x", " × ");
  return /^(qwert.|azerty|uk)$/.test(value) ? value.toUpperCase() : capitalised(value);
}

/** One flag, with the values that its game offers. */
function FlagSelect({ task, change, name }: FieldsProps & { name: string }) {
  const flag = flagNamed(flagsOfTask(task.command), name);
  const { menu } = flag;
  const range =
    flag.kind === "integer" && Array.from({ length: flag.most }, (_, at) => String(at + 1));
  const listed =
    ("choices" in flag && flag.choices) || ("names" in flag && flag.names) || range || [];
  const value = task.flags[name] ?? String(("fallback" in flag && flag.fallback) || "");
  const values = new Set([...(menu?.values ?? listed).filter(Boolean), value]);
  const options = [...values].map((each) => ({
    value: each,
    label: valueName(name, menu?.names?.[each] ?? (each || (menu?.unset ?? "any"))),
  }));
  return (
    <Select
      label={menu?.label ?? capitalised(name)}
      {...{ options, value }}
      onChange={(to) => change(withFlags(task, { [name]: to }))}
    />
  );
}

function Target({ task, change, usual }: FieldsProps & { usual: string }) {
  const { target = "" } = task.flags;
  const speeds = Array.from({ length: 16 }, (_, at) => String(5 * (at + 1)));
  const options = [...new Set(["", ...speeds, target])].map((value) => ({
    value,
    label: value ? `${value} words a minute` : usual,
  }));
  const onChange = (to: string) => change(withFlags(task, { target: to }));
  return <Select label="Speed to reach" value={target} {...{ options, onChange }} />;
}

function OpenText({
  take,
  children,
}: {
  take(name: string, text: string): void;
  children: ComponentChildren;
}) {
  const page = usePage();
  async function open(): Promise<void> {
    const file = await pickText(page);
    if (file) take(file.name, file.text);
  }
  return (
    <div class="row">
      <Button icon={FolderOpen} onClick={() => page.attempt("That file cannot be opened", open)}>
        {children}
      </Button>
    </div>
  );
}

export function LessonFields(props: FieldsProps) {
  const { task, change, upTo } = props;
  const files = usePage().platform.files();
  const { keyboard, language, lesson } = task.flags;
  const names = useLatest(() => lessonNames(task, files), [keyboard, language]) ?? [];
  const options = names.map(
    (name, at): Option<number> => ({ value: at + 1, label: `${at + 1}. ${name}` }),
  );
  const first = Number(lesson);
  return (
    <>
      <Select
        label={upTo ? "From lesson" : "Lesson"}
        options={options}
        value={first}
        onChange={(to) => change(withFlags(task, { lesson: String(to) }))}
      />
      {upTo && (
        <Select
          label="To lesson"
          options={options.slice(first - 1)}
          value={Math.max(first, upTo.last)}
          onChange={upTo.change}
        />
      )}
      <Target {...props} usual="The lesson’s own" />
      <div class="field-pair">
        <FlagSelect {...props} name="keyboard" />
        <FlagSelect {...props} name="language" />
      </div>
    </>
  );
}

export function TextFields(props: FieldsProps) {
  const { task, change } = props;
  const write = (name: string, text: string) =>
    change(withFile(withFlags(task, { text: undefined }), "file", name, text));
  return (
    <>
      <TextArea
        label="The text"
        note="Up to 5,000 characters are typed whole. Of a longer text, pupils type one passage."
        value={task.files.file ?? task.flags.text ?? ""}
        onChange={(text) => write(task.flags.file ?? "text.txt", text)}
      />
      <OpenText take={write}>Open a text file</OpenText>
      <Target {...props} usual="Any speed" />
    </>
  );
}

export function TestFields(props: FieldsProps) {
  const { task, change } = props;
  const { time, punctuation } = task.flags;
  const options = [...new Set([...seconds, time ?? "60"])].map((value) => ({
    value,
    label: Number(value) % 60 === 0 ? `${Number(value) / 60} min` : `${value} s`,
  }));
  return (
    <>
      <OptionBar
        label="Time"
        options={options}
        value={time}
        onChange={(to) => change(withFlags(task, { time: to, count: undefined }))}
      />
      <Target {...props} usual="Any speed" />
      <Switch
        label="Capitals and punctuation"
        value={punctuation === "true"}
        onChange={(on) => change(withFlags(task, { punctuation: on ? "true" : undefined }))}
      />
      <FlagSelect {...props} name="language" />
    </>
  );
}

export function ListFields({ task, change }: FieldsProps) {
  const { words: name = "words.txt", spell, quiz } = task.flags;
  const text = task.files.words ?? "";
  const list = useMemo(() => attempt(() => parseWordList(text, name)).value, [text, name]);
  const uses = [
    { value: "spell", label: "Spelling test" },
    { value: "quiz", label: "Hangman quiz" },
  ];
  return (
    <>
      <TextArea
        label="The words"
        note="One on each line. A clue may follow a dash."
        placeholder={"because\nisland - land with water all round it\nfriend"}
        value={text}
        onChange={(to) => change(withFile(task, "words", name, to))}
      />
      {list && (
        <ul class="word-chips" aria-label="The words as they were read">
          {list.words.slice(0, mostWordsShown).map((word) => (
            <li key={word} dir="auto">
              {word}
            </li>
          ))}
        </ul>
      )}
      {list && list.leftOut.length > 0 && (
        <p class="quiet small">Left out: {list.leftOut.slice(0, mostWordsShown).join(" · ")}</p>
      )}
      <OpenText take={(file, to) => change(withFile(task, "words", file, to))}>
        Open a list
      </OpenText>
      <OptionBar
        label="Ask them as a"
        options={uses}
        value={(spell && "spell") ?? (quiz && "quiz") ?? ""}
        onChange={(use) =>
          change(withFlags(task, { spell: undefined, quiz: undefined, [use]: "true" }))
        }
      />
    </>
  );
}

export function GameFields(props: FieldsProps) {
  const { task, change } = props;
  const games = Object.entries(gameTasks);
  const chosen = games.find(([command]) => command === task.command);
  return (
    <>
      <OptionBar
        label="Game"
        options={games.map((game) => ({ value: game, label: capitalised(game[0]) }))}
        value={chosen}
        onChange={(game) => game && change({ command: game[0], flags: game[1].flags, files: {} })}
      />
      {chosen?.[1].offered.map((name) => (
        <FlagSelect key={task.command + name} {...props} name={name} />
      ))}
      {flagsOfTask(task.command).steps && (
        <Switch
          label="Step by step"
          note="Nothing moves until the pupil does, as a screen reader needs."
          value={task.flags.steps === "true"}
          onChange={(on) => change(withFlags(task, { steps: on ? "true" : undefined }))}
        />
      )}
    </>
  );
}
