import { Check, Clock, Eye, Minus, Pencil, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Grid, GridCell, GridRow } from "../../app/marking/grid.ts";
import { classes } from "../../ui/web/button.tsx";
import { Switch } from "../../ui/web/fields.tsx";
import { CardPicture } from "../home/pictures.tsx";

const icons = {
  right: Check,
  partly: Check,
  wrong: X,
  doubtful: Eye,
  missing: Minus,
  begun: Pencil,
};
const steps: Record<string, readonly [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface GradeGridProps {
  readonly grid: Grid;
  /** For homework: what heads each column, in place of its name. */
  readonly tasks?: readonly { readonly command: string; readonly title: string }[] | undefined;
  /** A cell was chosen, or with no question, a student's name. */
  open(row: GridRow, question: number | undefined): void;
}

/** Tab stops once in each row, and the arrows reach its cells. */
function moveFocus(event: KeyboardEvent): void {
  const [down, across] = steps[event.key] ?? [];
  const cell = (event.target as Element).closest<HTMLTableCellElement>("td, th");
  const row = cell?.closest("tr");
  if (down === undefined || across === undefined || !cell || !row) return;
  event.preventDefault();
  const next = row.closest("table")?.rows[row.rowIndex + down]?.cells[cell.cellIndex + across];
  next?.querySelector("button")?.focus();
}

function CellButton({ cell, label, open }: { cell: GridCell; label: string; open(): void }) {
  const Icon = icons[cell.state];
  return (
    <button
      type="button"
      class={`grade-cell ${cell.state}`}
      tabIndex={-1}
      aria-label={`${label}: ${cell.said}`}
      title={cell.said}
      onClick={open}
    >
      {cell.points ?? <Icon size="1.2em" strokeWidth={2.5} />}
      {cell.speed !== undefined && <small>{cell.speed} wpm</small>}
    </button>
  );
}

function StudentRow({ grid, row, open }: GradeGridProps & { row: GridRow }) {
  return (
    <tr>
      <th scope="row">
        <button type="button" class="grade-name" onClick={() => open(row, undefined)}>
          <bdi>{row.name}</bdi>
          {row.late && (
            <Clock class="quiet" size="1.1em" role="img" aria-label="late">
              <title>Late</title>
            </Clock>
          )}
          {row.needsEye && <Eye size="1.1em" role="img" aria-label="needs your eye" />}
        </button>
      </th>
      {grid.columns.map(({ name }, at) => {
        const cell = row.cells[at];
        return (
          <td key={name}>
            {cell && (
              <CellButton cell={cell} label={`${row.name}, ${name}`} open={() => open(row, at)} />
            )}
          </td>
        );
      })}
      <td class="grade-total">{row.total ?? <span class="quiet">none</span>}</td>
      <td class="grade-notes">
        <p>{row.notes.join(" · ")}</p>
      </td>
    </tr>
  );
}

function TaskHeading({ name, command, title }: { name: string; command: string; title: string }) {
  return (
    <span class="grade-task" title={title}>
      <CardPicture name={command} />
      <span>
        {name}. <bdi>{title}</bdi>
      </span>
    </span>
  );
}

/** Students by questions. It knows nothing of what was marked. */
export function GradeGrid({ grid, tasks, open }: GradeGridProps) {
  const [onlyEye, setOnlyEye] = useState(false);
  const rows = grid.rows.filter(({ needsEye }) => needsEye || !onlyEye || grid.needEye === 0);
  return (
    <>
      {grid.needEye > 0 && (
        <div class="grade-filter">
          <Switch label="Only those who need your eye" value={onlyEye} onChange={setOnlyEye} />
        </div>
      )}
      <div class="grade-scroll">
        <table
          class={classes("table grade-grid", tasks && "of-tasks")}
          aria-label="Marks"
          onKeyDown={moveFocus}
        >
          <thead>
            <tr>
              <th scope="col">{tasks ? "Pupil" : "Student"}</th>
              {grid.columns.map(({ name }, at) => (
                <th key={name} scope="col">
                  {tasks?.[at] ? <TaskHeading name={name} {...tasks[at]} /> : name}
                </th>
              ))}
              <th scope="col">Of {grid.most}</th>
              <th scope="col" class="grade-notes">
                Notes
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <StudentRow key={row.number} {...{ grid, row, open }} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{tasks ? "Full marks" : "Right answers"}</th>
              {grid.columns.map(({ name, right }) => (
                <td key={name}>{right}</td>
              ))}
              <td colSpan={2} />
            </tr>
          </tfoot>
        </table>
      </div>
    </>
  );
}
