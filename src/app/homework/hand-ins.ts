import type { HandedFile } from "../../classroom/handed-files.ts";
import { type Assignment, idOf } from "../../classroom/homework/assignment.ts";
import { type Collected, collect } from "../../classroom/homework/collecting.ts";
import { type Hard, Hardest } from "../../classroom/homework/hardest.ts";
import { type Marked, markHandIns } from "../../classroom/homework/marking.ts";
import { openTasks, type SetTasks } from "../../classroom/homework/set-tasks.ts";
import type { BuiltInData } from "../../classroom/homework/task-flags.ts";
import {
  byAssignment,
  type PupilProgress,
  progressThrough,
} from "../../classroom/homework/weeks.ts";
import { type FilledSheet, fillSheet } from "../../classroom/site-grades.ts";
import type { SiteSheet } from "../../classroom/site-sheet.ts";
import type { Command, Controller } from "../../contract/controller.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Clock } from "../../session/clock.ts";
import { withoutFlags } from "../marking/given-files.ts";
import { type Grid, gridOf } from "../marking/grid.ts";
import { attempt } from "../workbench/outcome.ts";
import { besides, doubtsIn, sheetIn, unplannedAmong } from "./given-hand-ins.ts";
import { type ShownWork, shownWork } from "./tries.ts";

/** One assignment, marked. */
export interface Week extends Marked {
  readonly set: SetTasks;
  readonly grid: Grid;
  /** A line for each thing that needs the teacher's eye, with whose it is. */
  readonly doubts: readonly string[];
  readonly hardest: Readonly<Record<"words" | "keys", readonly Hard[]>>;
}

export type HandInsIntent =
  /** They join those that were given before. `plans` are all that the teacher now has, the latest first. */
  | {
      readonly type: "give";
      readonly files: readonly HandedFile[];
      readonly plans: readonly Assignment[];
    }
  /** The same plans, after the teacher may have corrected a key. */
  | { readonly type: "plans"; readonly plans: readonly Assignment[] }
  | { readonly type: "clear" }
  | { readonly type: "show"; readonly week: number }
  | { readonly type: "column"; readonly column: number | undefined };

export interface HandInsModel {
  readonly hasFiles: boolean;
  readonly marking: { readonly done: number; readonly of: number } | undefined;
  /** The earliest first. */
  readonly weeks: readonly Week[];
  readonly shown: number;
  readonly progress: readonly PupilProgress[];
  /** A sentence for each assignment whose hand-ins have no plan here. */
  readonly unplanned: readonly string[];
  readonly faults: readonly string[];
  /** The course site's grade book, which is filled in for the week on show. */
  readonly sheet: SiteSheet | undefined;
  readonly column: number | undefined;
  readonly filled: FilledSheet | undefined;
}

const nothing: HandInsModel = {
  hasFiles: false,
  marking: undefined,
  weeks: [],
  shown: 0,
  progress: [],
  unplanned: [],
  faults: [],
  sheet: undefined,
  column: undefined,
  filled: undefined,
};

/** In milliseconds of marking between two frames. */
const slice = 30;
const mostNamed = 10;

class Superseded extends Error {}

/** Marks homework in the page. It keeps the hand-ins in memory, and stores and sends nothing. */
export class HandInsController implements Controller<HandInsModel, HandInsIntent> {
  /** Resolves when what was last given has been marked. */
  settled = Promise.resolve();
  readonly #data: BuiltInData;
  readonly #clock: Clock;
  readonly #changed: () => void;
  #files: readonly HandedFile[] = [];
  #plans: readonly Assignment[] = [];
  #model = nothing;

  constructor(data: BuiltInData, clock: Clock, changed: () => void) {
    this.#data = data;
    this.#clock = clock;
    this.#changed = changed;
  }

  model(): HandInsModel {
    return this.#model;
  }

  commands(): Command<HandInsIntent>[] {
    return this.#model.hasFiles ? [{ label: "Start afresh", intent: { type: "clear" } }] : [];
  }

  send(intent: HandInsIntent): void {
    if (intent.type === "give") this.#give(intent.files, intent.plans);
    else if (intent.type === "plans") {
      if (JSON.stringify(intent.plans) !== JSON.stringify(this.#plans))
        this.#give([], intent.plans);
    } else if (intent.type === "column") this.#change({ column: intent.column });
    else if (intent.type === "show") {
      // A site's grade book is for one assignment, and must not get another's marks.
      this.#change({ shown: intent.week, sheet: undefined });
    } else {
      this.#files = [];
      this.#model = nothing;
    }
  }

  /** The work behind a cell of the week on show. */
  workAt(row: number, task: number): Promise<ShownWork[]> {
    const { book, set, handIns } = itemAt(this.#model.weeks, this.#model.shown);
    const { marks } = itemAt(itemAt(book.rows, row).cells, task);
    const work = marks.map((mark) => shownWork(itemAt(set.tasks, task), mark, handIns.get(mark)));
    return Promise.all(work);
  }

  #change(changes: Partial<HandInsModel>): void {
    const model = { ...this.#model, ...changes };
    const { sheet, column = -1, weeks, shown, faults } = model;
    const [chosen, book] = [sheet?.columns[column], weeks[shown]?.book];
    const { value, fault } = attempt(
      () => sheet && chosen && book && fillSheet(sheet, chosen, book),
    );
    const all = fault ? [...new Set([...faults, withoutFlags(fault)])] : faults;
    this.#model = { ...model, filled: value, faults: all };
  }

  #give(given: readonly HandedFile[], plans: readonly Assignment[]): void {
    const sheets = given.map(sheetIn);
    const sheet = sheets.find((each) => each?.value)?.value;
    const faults = sheets.flatMap((each) => each?.fault ?? []).map(withoutFlags);
    this.#change({
      faults,
      ...(sheet && { sheet, column: sheet.columns.length === 1 ? 0 : undefined }),
    });
    const others = given.filter((_, at) => !sheets[at]);
    if (given.length > 0 && others.length === 0) return;
    this.#plans = plans;
    this.#files = besides(this.#files, others);
    if (this.#files.length === 0) return;
    this.#change({ hasFiles: true, marking: { done: 0, of: 0 } });
    this.settled = this.#markAll(this.#files, plans).catch((error) => {
      if (error instanceof Superseded) return;
      this.#change({ marking: undefined, faults: [String(error.message)] });
      this.#changed();
    });
  }

  async #markAll(files: readonly HandedFile[], plans: readonly Assignment[]): Promise<void> {
    const known = new Map(plans.toReversed().map((plan) => [idOf(plan), plan]));
    const isKnown = (id: string) => known.has(id);
    await this.#pause(files);
    const collected = collect(files);
    const weeks: Week[] = [];
    const faults = [...this.#model.faults];
    const groups = byAssignment(collected, isKnown);
    for (const [id, own] of groups) {
      const plan = known.get(id) as Assignment;
      try {
        weeks.push(await this.#mark(plan, own, files));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(`${plan.title}: ${error.message}`);
      }
    }
    await this.#pause(files);
    // With no grid to be named in, they are named here.
    const placed = new Set([...groups.values()].flat());
    const unread = collected.filter((file) => file.fault && !placed.has(file));
    faults.push(
      ...unread.slice(0, mostNamed).map(({ work, fault }) => `${work.ownName}: ${fault}`),
    );
    if (collected.length === 0) faults.push("There is no hand-in among these files.");
    const { weeks: before, shown, sheet } = this.#model;
    const isElsewhere = before.length > 0 && before[shown]?.set.id !== weeks.at(-1)?.set.id;
    this.#change({
      marking: undefined,
      weeks,
      shown: Math.max(0, weeks.length - 1),
      sheet: isElsewhere ? undefined : sheet,
      progress: progressThrough(weeks.map(({ book }) => book)),
      unplanned: unplannedAmong(collected, isKnown),
      faults,
    });
    this.#changed();
  }

  async #mark(plan: Assignment, own: readonly Collected[], files: unknown): Promise<Week> {
    const set = await openTasks(plan, this.#data);
    const hardest = new Hardest();
    let since = this.#clock.now();
    const marked = await markHandIns(set, own, {
      replayed: (task, rounds, pupil) => hardest.add(task, rounds, pupil),
      progress: async (done, of) => {
        if (this.#clock.now() - since < slice) return;
        await this.#pause(files);
        this.#model = { ...this.#model, marking: { done, of } };
        this.#changed();
        since = this.#clock.now();
      },
    });
    const [words, keys] = [hardest.list("word"), hardest.list("key")];
    return {
      ...marked,
      set,
      grid: gridOf(marked.book),
      doubts: doubtsIn(marked),
      hardest: { words, keys },
    };
  }

  /** Lets the page draw, and gives up if other files have come meanwhile. */
  async #pause(files: unknown): Promise<void> {
    await new Promise<void>((resume) => this.#clock.after(0, resume));
    if (files !== this.#files) throw new Superseded();
  }
}
