import { FileUp } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { HandInsModel, Week } from "../../app/homework/hand-ins.ts";
import type { ShownTry } from "../../app/homework/tries.ts";
import type { GridRow } from "../../app/marking/grid.ts";
import { csvForExcel } from "../../classroom/grade-book-text.ts";
import { itemAt } from "../../engine/lists.ts";
import { toFileName } from "../../text/file-names.ts";
import { baseName } from "../../text/paths.ts";
import { count, grouped, listed } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { Select } from "../../ui/web/fields.tsx";
import { useAnnouncement } from "../../ui/web/live-region.tsx";
import { Message } from "../../ui/web/message.tsx";
import { Figures } from "../../ui/web/results.tsx";
import { Downloads } from "../marking/downloads.tsx";
import { GradeGrid } from "../marking/grade-grid.tsx";
import { HardestList } from "./hardest.tsx";
import { marker } from "./marker.ts";
import { showPupil, showWork } from "./work-dialog.tsx";

interface WeekProps {
  readonly model: HandInsModel;
  readonly week: Week;
  pick(): void;
  watch(shown: ShownTry, whose: string): void;
}

const mostDoubts = 8;

export function titlesOf({ weeks }: HandInsModel): string[] {
  return weeks.map(({ set }) => set.assignment.title);
}

export function WeekMarks({ model, week, pick, watch }: WeekProps) {
  const { set, book, grid, doubts, hardest } = week;
  const { sheet, column, filled, progress } = model;
  const { title } = set.assignment;
  useAnnouncement(`${title}: ${count(grid.rows.length, "pupil")} marked. ${grid.eyePhrase ?? ""}`);
  const table = useMemo(() => {
    async function open(row: GridRow, task: number | undefined): Promise<unknown> {
      const own = progress.find(({ name }) => name === row.name);
      if (task === undefined) return showPupil(row.name, row.notes, titlesOf(model), own);
      const works = await marker.controller.workAt(row.number, task);
      const shown = await showWork(row, task, itemAt(set.tasks, task).wording, works);
      return shown && watch(shown, row.name);
    }
    const tasks = set.tasks.map(({ command, wording }) => ({ command, title: wording.title }));
    return <GradeGrid {...{ grid, tasks, open }} />;
  }, [week]);
  const figures = [
    { value: grouped(grid.rows.length), label: "handed in" },
    { value: grid.average === undefined ? "none" : `${grid.average}%`, label: "on average" },
    { value: grid.needEye, label: grid.needEye === 1 ? "needs your eye" : "need your eye" },
  ];
  const absent = progress.flatMap(({ name, handedIn }) => (handedIn[model.shown] ? [] : name));
  const columns = (sheet?.columns ?? []).map(({ title: label }, value) => ({ label, value }));
  return (
    <>
      <section class="card stack" aria-label="The class’s marks">
        <h2 dir="auto">{title}</h2>
        <Figures figures={figures} />
        {doubts.length > 0 && (
          <Message tone="warning">
            {doubts.slice(0, mostDoubts).map((doubt, at) => (
              <p key={at}>{doubt}</p>
            ))}
            {doubts.length > mostDoubts && <p>The rest are in each pupil’s note.</p>}
          </Message>
        )}
        {absent.length > 0 && (
          <p>Nothing yet from {listed(absent, "and")}, who handed in other homework.</p>
        )}
        {table}
        <p class="quiet small">
          Choose a mark to see its tries and watch them, or a name for that pupil’s note.
        </p>
        {columns.length > 1 && (
          <Select
            label={`The assignment in ${sheet?.site}`}
            options={[{ value: undefined, label: "Choose one" }, ...columns]}
            value={column}
            onChange={(to) => marker.send({ type: "column", column: to })}
          />
        )}
        <Downloads
          site={sheet?.site}
          sheetName={sheet && baseName(sheet.source)}
          filled={filled}
          name={toFileName(`${title} - grades`)}
          csv={() => csvForExcel(book)}
        >
          {!sheet && (
            <Button icon={FileUp} onClick={pick}>
              Fill in Canvas’s or Moodle’s
            </Button>
          )}
        </Downloads>
      </section>
      {hardest.words.length + hardest.keys.length > 0 && (
        <div class="panels">
          <HardestList title="The hardest words" items={hardest.words} unit="pupil" />
          <HardestList title="The hardest keys" items={hardest.keys} unit="stroke" />
        </div>
      )}
    </>
  );
}
