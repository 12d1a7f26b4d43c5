import type { Marks, PupilMarks } from "../../app/live-homework/class-marks.ts";
import { classSentence, isAnswered, pointsShown } from "../../app/live-homework/wording.ts";
import type { Grid } from "../../app/marking/grid.ts";
import { itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import { capitalised } from "../../text/phrases.ts";
import { showDialog } from "../../ui/web/dialog.tsx";
import { useSize } from "../../ui/web/size.ts";
import { GradeGrid } from "../marking/grade-grid.tsx";
import { Commands } from "./commands.tsx";
import { LateInvitation } from "./invitation.tsx";

/** In pixels, as marks.css has them. */
const sizes = { row: 50, cell: 48, nameAndTotal: 220 };

export function TaskTitles({ marks: { tasks, pupils } }: { marks: Marks }) {
  return (
    <ol class="room-tasks" aria-label="Tasks">
      {tasks.map(({ title }, at) => {
        const done = pupils.filter(({ cells }) => isAnswered(itemAt(cells, at))).length;
        return (
          <li key={at}>
            <b>{at + 1}</b>
            <bdi>{title}</bdi>
            <progress value={done} max={Math.max(1, pupils.length)} aria-label={`${done} done`} />
          </li>
        );
      })}
    </ol>
  );
}

/** It has no notes: they hold a test's words, and this screen may be on a projector. */
function gridOf({ tasks, most }: Marks, pupils: readonly PupilMarks[]): Grid {
  const rows = pupils.map(({ name, cells, total }, number) => ({
    number,
    name,
    total,
    cells: cells.map((cell, at) => ({ ...cell, points: pointsShown(cell, tasks[at]) })),
    late: false,
    notes: [],
    needsEye: false,
  }));
  const columns = tasks.map((_, at) => ({ name: String(at + 1), right: 0 }));
  return { columns, rows, most, average: undefined, needEye: 0, eyePhrase: undefined };
}

function showPupil({ tasks, most }: Marks, { name, total, cells }: PupilMarks): void {
  showDialog(`${name}: ${total} of ${most}`, () => (
    <ol class="entries">
      {cells.map(({ said }, at) => (
        <li key={at}>
          <div>
            <div class="entry-words">
              <bdi>{tasks[at]?.title}</bdi>
              <span class="quiet small">{capitalised(said)}</span>
            </div>
          </div>
        </li>
      ))}
    </ol>
  ));
}

/** The class's grid, in as many parts side by side as keep everyone in sight. */
export function MarksPage({ marks }: { marks: Marks }) {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const { pupils, tasks, title } = marks;
  const fitting = Math.floor(width / (sizes.nameAndTotal + tasks.length * sizes.cell));
  const wanted = Math.ceil(pupils.length / Math.max(1, Math.floor(height / sizes.row) - 1));
  const parts = clamp(wanted, 1, Math.max(1, fitting));
  const each = Math.ceil(pupils.length / parts);
  return (
    <div class="room-marks-page">
      <div class="room-marks-head">
        <h2 class="room-headline" dir="auto">
          {title}
        </h2>
        <p>{classSentence(marks)}</p>
      </div>
      <TaskTitles marks={marks} />
      <div ref={box} class="room-marks">
        {Array.from({ length: parts }, (_, part) => {
          const own = pupils.slice(part * each, (part + 1) * each);
          return (
            <GradeGrid
              key={part}
              grid={gridOf(marks, own)}
              open={({ number }) => showPupil(marks, itemAt(own, number))}
            />
          );
        })}
      </div>
      <div class="room-foot row centred">
        <Commands />
        <LateInvitation scanned />
      </div>
    </div>
  );
}
