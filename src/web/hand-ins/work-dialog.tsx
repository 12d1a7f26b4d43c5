import { Check, Play, X } from "lucide-preact";
import type { ShownTry, ShownWork } from "../../app/homework/tries.ts";
import type { GridRow } from "../../app/marking/grid.ts";
import type { PupilProgress } from "../../classroom/homework/weeks.ts";
import type { TaskWording } from "../../contract/task.ts";
import { Button, classes } from "../../ui/web/button.tsx";
import { CopyField } from "../../ui/web/copy.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import { AnswerView } from "../marking/answer-dialog.tsx";
import { ProgressChart } from "./progress.tsx";

function Tries({ tries, watch }: { tries: readonly ShownTry[]; watch(shown: ShownTry): void }) {
  return (
    <ol class="entries tries">
      {tries.map((shown, at) => (
        <li key={at}>
          <div>
            <span
              class={classes("grade-cell", shown.earns ? "right" : "wrong")}
              role="img"
              aria-label={shown.earns ? "Passed" : "Not passed"}
            >
              {shown.earns ? <Check /> : <X />}
            </span>
            <span class="entry-words">
              <span class="quiet small">{shown.label}</span> <b dir="auto">{shown.said}</b>
            </span>
            {shown.replay && (
              <Button icon={Play} aria-label={`Watch ${shown.label}`} onClick={() => watch(shown)}>
                Watch
              </Button>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** A pupil's work on a task. Gives the try that the teacher wants to watch. */
export function showWork(
  row: GridRow,
  task: number,
  wording: TaskWording,
  works: readonly ShownWork[],
) {
  const isEmpty = works.every(({ tries, answer }) => tries.length === 0 && !answer);
  const notes = row.notes.filter((note) => note.startsWith(`${task + 1}: `) || works.length === 0);
  return showDialog<ShownTry>(
    `${row.name}, task ${task + 1}`,
    (close) => (
      <>
        <p dir="auto">
          <b>{wording.title}</b> <span class="quiet">{wording.goal}</span>
        </p>
        {isEmpty &&
          notes.map((note) => <p key={note}>{note.replace(/^\d+: not tried/, "Not tried.")}</p>)}
        {works.map(({ tries, answer }, at) =>
          answer ? (
            <AnswerView key={at} answer={answer} />
          ) : (
            <Tries key={at} tries={tries} watch={close} />
          ),
        )}
      </>
    ),
    { wide: works.some(({ answer }) => answer?.machine) },
  );
}

export function showPupil(
  name: string,
  notes: readonly string[],
  titles: readonly string[],
  progress?: PupilProgress,
) {
  return showDialog(name, () => (
    <>
      {progress && titles.length > 1 && <ProgressChart {...{ titles, progress }} />}
      {notes.length > 0 && <CopyField label="The note to pass on" text={notes.join("\n")} />}
      {notes.length === 0 && titles.length < 2 && <p>There is nothing to note.</p>}
    </>
  ));
}
