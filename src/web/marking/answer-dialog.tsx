import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import type { GridRow } from "../../app/marking/grid.ts";
import type { ShownAnswer } from "../../app/marking/shown-answers.ts";
import type { Mark } from "../../classroom/answers.ts";
import { Button } from "../../ui/web/button.tsx";
import { CopyField } from "../../ui/web/copy.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import { OptionBar } from "../../ui/web/fields.tsx";
import { Message } from "../../ui/web/message.tsx";
import { download } from "../../ui/web/transfer.ts";
import { usePage } from "../shell/use-page.ts";
import { MachineRun } from "../workbench/machine-run.tsx";

const whose = [
  { value: false, label: "Their machine" },
  { value: true, label: "The key" },
];

export function AnswerView({ answer, prefer }: { answer: ShownAnswer; prefer?(mark: Mark): void }) {
  const { mark, tone, verdict, machine, key, contested } = answer;
  const { ownName, file } = mark.work;
  const page = usePage();
  const [showsKey, setShowsKey] = useState(false);
  const table = showsKey ? key : machine;
  const save = () =>
    page.attempt("That file cannot be saved", () => download(ownName, [file.bytes().slice()]));
  return (
    <section class="stack marked-answer" aria-label={file.path}>
      <Message tone={tone}>{verdict}</Message>
      <div class="row">
        {machine && key && (
          <OptionBar
            label="Run on"
            hideLabel
            options={whose}
            value={showsKey}
            onChange={setShowsKey}
          />
        )}
        <Button look="plain" icon={Download} title={file.path} onClick={save}>
          {ownName}
        </Button>
        {contested && (
          <Button look="primary" onClick={() => prefer?.(mark)}>
            Count this one
          </Button>
        )}
      </div>
      {table && <MachineRun table={table} string={mark.mistake?.counterexample ?? ""} />}
    </section>
  );
}

/** Shows a cell's answers, or with no question, a student's note. Gives the answer that is to count. */
export function showAnswers(
  row: GridRow,
  question: string | undefined,
  answers: readonly ShownAnswer[],
) {
  const note = row.notes.join("\n");
  return showDialog<Mark>(
    question === undefined ? row.name : `${row.name}, ${question}`,
    (close) => (
      <>
        {question === undefined && note === "" && <p>There is nothing to note.</p>}
        {question === undefined && note !== "" && (
          <CopyField label="The note to pass on" text={note} />
        )}
        {question !== undefined && answers.length === 0 && <p>No file answers this question.</p>}
        {answers.map((answer) => (
          <AnswerView key={answer.mark.work.file.path} answer={answer} prefer={close} />
        ))}
      </>
    ),
    { wide: answers.some(({ machine }) => machine) },
  );
}
