import { Check, FileUp, FolderOpen, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MarkingIntent, MarkingModel } from "../../app/marking/controller.ts";
import type { Slot } from "../../app/marking/given-files.ts";
import { Button, classes, IconButton } from "../../ui/web/button.tsx";
import { OptionBar, Select, TextField } from "../../ui/web/fields.tsx";
import { Message } from "../../ui/web/message.tsx";
import { pickFiles } from "../../ui/web/transfer.ts";
import { usePage } from "../shell/use-page.ts";
import { pickedFiles } from "./handed.ts";

interface SlotsProps {
  readonly model: MarkingModel;
  send(intent: MarkingIntent): void;
}

const wording = {
  answers: ["The answers", "The zip from Canvas or Moodle as you downloaded it, or any folder."],
  key: [
    "The key",
    "A right machine or a list of tests for each question, named as the answers end: q1, q2.",
  ],
  sheet: [
    "Your site’s grade book",
    "If you like: Canvas’s export or Moodle’s grading worksheet, to be filled in.",
  ],
} as const;
const order: readonly Slot[] = ["answers", "key", "sheet"];

const kinds = [
  { value: "key", label: "Right answers" },
  { value: "tests", label: "Tests" },
] as const;
const forms = [
  { value: undefined, label: "Any machine or expression" },
  { value: "dfa", label: "A DFA" },
  { value: "complete", label: "A complete DFA" },
  { value: "minimal", label: "A minimal DFA" },
] as const;

function SlotCard({
  slot,
  model,
  send,
  children,
}: SlotsProps & { slot: Slot; children?: ComponentChildren }) {
  const page = usePage();
  const { name, about, error } = model.slots[slot];
  const [title, hint] = wording[slot];
  const isDone = name !== undefined && error === undefined;
  const isNext =
    slot === order.find((one) => one !== "sheet" && model.slots[one].name === undefined);
  const pick = (folder: boolean) =>
    page.attempt("Those files cannot be opened", async () => {
      const files = await pickedFiles(await pickFiles({ folder, multiple: slot !== "sheet" }));
      send({ type: "give", slot, files });
    });
  return (
    <section
      class={classes("card stack mark-slot", name === undefined && "vacant")}
      data-slot={slot}
      aria-label={title}
    >
      <h2>
        <span class={classes("mark-step", isDone && "done")} aria-hidden="true">
          {isDone ? <Check size="1em" strokeWidth={3} /> : order.indexOf(slot) + 1}
        </span>
        {title}
      </h2>
      {name === undefined ? (
        <>
          <p class="quiet">{hint}</p>
          <div class="row">
            <Button look={isNext ? "primary" : undefined} icon={FileUp} onClick={() => pick(false)}>
              {slot === "sheet" ? "Choose a file" : "Choose files"}
            </Button>
            {slot !== "sheet" && (
              <Button icon={FolderOpen} onClick={() => pick(true)}>
                A folder
              </Button>
            )}
          </div>
        </>
      ) : (
        <div class="mark-given">
          <p>
            <strong>{name}</strong>
            <span class="quiet small">{about}</span>
          </p>
          <IconButton
            icon={X}
            label={`Remove ${name}`}
            onClick={() => send({ type: "remove", slot })}
          />
        </div>
      )}
      {error && <Message tone="error">{error}</Message>}
      {children}
    </section>
  );
}

function ExpressionForm({ send }: Pick<SlotsProps, "send">) {
  const [text, setText] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    send({ type: "expression", text });
  }
  return (
    <form class="mark-expression" onSubmit={submit}>
      <TextField label="Or an expression" placeholder="(a+b)*abb" value={text} onChange={setText} />
      <Button type="submit">Use it</Button>
    </form>
  );
}

/** The three things that a teacher gives. Each card takes its own drops. */
export function Slots({ model, send }: SlotsProps) {
  const { slots, kind, must, columns, column } = model;
  const assignments = [
    { value: undefined, label: "Choose one" },
    ...columns.map((label, value) => ({ label, value })),
  ];
  return (
    <div class="mark-slots">
      <SlotCard slot="answers" {...{ model, send }}>
        {slots.answers.name !== undefined && (
          <Select
            label="An answer must be"
            options={forms}
            value={must}
            onChange={(form) => send({ type: "must", form })}
          />
        )}
      </SlotCard>
      <SlotCard slot="key" {...{ model, send }}>
        {kind && (
          <OptionBar
            label="These files are"
            options={kinds}
            value={kind}
            onChange={(to) => send({ type: "kind", kind: to })}
          />
        )}
        {!kind && (slots.key.name === undefined || slots.key.error) && (
          <ExpressionForm send={send} />
        )}
      </SlotCard>
      <SlotCard slot="sheet" {...{ model, send }}>
        {columns.length > 1 && (
          <Select
            label="Assignment"
            options={assignments}
            value={column}
            onChange={(to) => send({ type: "column", column: to })}
          />
        )}
      </SlotCard>
    </div>
  );
}
