import type { GradeBook, Row } from "../../classroom/grade-book.ts";
import { inNaturalOrder } from "../../classroom/handed-files.ts";
import { collectedFrom } from "../../classroom/homework/collecting.ts";
import type { TaskWork } from "../../classroom/homework/hand-in.ts";
import { markHandIns } from "../../classroom/homework/marking.ts";
import type { Score } from "../../classroom/homework/scores.ts";
import type { SetTasks } from "../../classroom/homework/set-tasks.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Member } from "../../rooms/member.ts";
import type { Message } from "../../rooms/messages.ts";
import { type GridCell, gridOf } from "../marking/grid.ts";

export type Marks = Message<"marks">;
export type PupilMarks = Marks["pupils"][number];

const longestRemark = 600;

/** A class's grade book, kept up to date by marking only the pupil whose work has changed. */
export class ClassMarks {
  readonly #set: SetTasks;
  readonly #changed: () => void;
  readonly #rows = new Map<Member, Row>();
  readonly #unmarked = new Map<Member, readonly TaskWork[]>();
  readonly #removed = new WeakSet<Member>();
  #marking: Promise<void> | undefined;

  constructor(set: SetTasks, changed: () => void) {
    this.#set = set;
    this.#changed = changed;
  }

  /** As `mark --assignment` makes it. */
  get book(): GradeBook {
    const questions = this.#set.tasks.map(({ points }, at) => ({
      name: String(at + 1),
      of: points,
    }));
    return { questions, rows: this.#inOrder().map(([, row]) => row) };
  }

  get marks(): Marks {
    const { assignment, tasks } = this.#set;
    const { rows, most } = gridOf(this.book);
    const pupils = this.#inOrder().map(([{ id, name }, row], number) => ({
      id,
      name,
      total: row.total ?? 0,
      cells: itemAt(rows, number).cells.map((cell, at) =>
        this.#liveCell(cell, at, row.cells[at]?.marks[0] ?? {}),
      ),
    }));
    const titles = tasks.map(({ wording, points }) => ({
      title: wording.title.slice(0, longestRemark),
      of: points,
    }));
    return { type: "marks", title: assignment.title, tasks: titles, most, pupils };
  }

  note(pupil: Member, tasks: readonly TaskWork[]): void {
    this.#unmarked.set(pupil, tasks);
    this.#marking ??= this.#markAll();
  }

  remove(pupil: Member): void {
    this.#removed.add(pupil);
    this.#rows.delete(pupil);
  }

  #inOrder(): [Member, Row][] {
    return inNaturalOrder([...this.#rows], ([{ name }]) => name);
  }

  /** A game that is not done yet is no wrong answer, since the pupil is still at it. */
  #liveCell({ state }: GridCell, at: number, mark: Partial<Score>) {
    const { kind, points: of } = itemAt(this.#set.tasks, at);
    const isBegun = kind === "game" && !mark.isDone && (state === "wrong" || state === "partly");
    const remarks = [
      mark.said ?? mark.problem ?? "not begun",
      of > 1 && mark.tries ? mark.note : "",
    ];
    return {
      state: isBegun ? ("begun" as const) : state,
      points: mark.passed ?? 0,
      said: remarks.filter(Boolean).join(": ").slice(0, longestRemark),
    };
  }

  async #markAll(): Promise<void> {
    const { id, assignment } = this.#set;
    for (const [pupil, tasks] of this.#unmarked) {
      this.#unmarked.delete(pupil);
      const about = { title: assignment.title, assignment: id, copy: String(pupil.id), at: 0 };
      // The name stays out of the file's, from which a course site's ids would be read.
      const file = { ...collectedFrom({ ...about, name: "pupil", tasks }), name: pupil.name };
      const { book } = await markHandIns(this.#set, [file]);
      if (!this.#removed.has(pupil)) this.#rows.set(pupil, itemAt(book.rows, 0));
      this.#changed();
    }
    this.#marking = undefined;
  }
}
