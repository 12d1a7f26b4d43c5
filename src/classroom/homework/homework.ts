import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { tidyName } from "../../machines/names.ts";
import type { Context } from "../../session/context.ts";
import { Session } from "../../session/session.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { type Assignment, forPupils } from "./assignment.ts";
import { isFurther } from "./further-work.ts";
import type { GameTask, Round } from "./game-task.ts";
import { type HandIn, longestPupilName, type TaskWork, type Try } from "./hand-in.ts";
import type { Keeper, KeptWork, OwnWork } from "./kept-work.ts";
import { type Score, scoreOfMachine, scoreOfRounds } from "./scores.ts";
import { openTasks, type SetTask, type SetTasks } from "./set-tasks.ts";
import type { BuiltInData } from "./task-flags.ts";
import { TaskRounds } from "./task-rounds.ts";

export function goesOnFrom(before: Try | undefined, { face, moves }: Try): boolean {
  if (!before) return true;
  const opening = moves.slice(0, before.moves.length);
  return before.face === face && JSON.stringify(opening) === JSON.stringify(before.moves);
}

/** Throws an InputError for what cannot be a name. */
export function pupilName(typed: string): string {
  const name = tidyName(typed);
  if (name === "") throw new InputError("A hand-in needs a name.");
  if (name.length <= longestPupilName) return name;
  throw new InputError(`A name has a limit of ${longestPupilName} characters.`);
}

/** One pupil's way through an assignment. Tasks are counted from 0. */
export class Homework {
  readonly set: SetTasks;
  /** Called when a task's work has changed. `isFinished` says that a try has just ended. */
  onWork: ((task: number, work: TaskWork, isFinished: boolean) => void) | undefined;
  readonly #keeper: Keeper;
  readonly #rounds: Round[][];
  #kept: KeptWork;

  static async open(plan: Assignment, data: BuiltInData, keep: () => Keeper | Promise<Keeper>) {
    // Nothing is kept of an assignment that cannot be played.
    const set = await openTasks(forPupils(plan), data);
    const keeper = await keep();
    let kept = keeper.change((there) => there);
    for (const { work } of keeper.imported ?? []) {
      for (const [at, task] of set.tasks.entries()) {
        const [theirs, ours] = [work[at], kept.work[at]];
        if (!theirs || !ours || !(await isFurther(task, theirs, ours))) continue;
        kept = keeper.change((there) => ({ ...there, work: there.work.with(at, theirs) }));
      }
    }
    const rounds: Round[][] = [];
    for (const [at, task] of set.tasks.entries()) {
      rounds.push(task.kind === "game" ? await task.replay(kept.work[at]?.tries ?? []) : []);
    }
    return new Homework(set, keeper, kept, rounds);
  }

  private constructor(set: SetTasks, keeper: Keeper, kept: KeptWork, rounds: Round[][]) {
    this.set = set;
    this.#keeper = keeper;
    this.#kept = kept;
    this.#rounds = rounds;
  }

  /** The name that was given for this assignment, if one was. */
  get name(): string | undefined {
    return this.#kept.name;
  }

  /** `changed` means that there has been more work since. */
  get handedIn(): "no" | "yes" | "changed" {
    if (this.#kept.handedIn === undefined) return "no";
    return this.#kept.handedIn === this.#fingerprint() ? "yes" : "changed";
  }

  task(number: number): SetTask {
    return itemAt(this.set.tasks, number);
  }

  workOn(number: number): OwnWork {
    return this.#kept.work[number] ?? { tries: [] };
  }

  scoreOf(number: number): Score {
    const task = this.task(number);
    return task.kind === "game"
      ? scoreOfRounds(task, itemAt(this.#rounds, number))
      : scoreOfMachine(task, this.workOn(number).machine);
  }

  rename(typed: string): void {
    const name = pupilName(typed);
    this.#kept = this.#keeper.change((kept) => ({ ...kept, name }));
  }

  /** A session that plays a game's task, and counts in the player's own records as any other does. */
  async openSession(context: Context, number: number, byHand: boolean): Promise<Session> {
    const task = this.task(number);
    if (task.kind !== "game") throw new Error("a machine is drawn, not played");
    // Another window may have played it since.
    this.#kept = this.#keeper.change((kept) => kept);
    await this.#replay(task, number);
    const keep = (at: number, { face, deal, match }: Round) => {
      const played = { face, deal, moves: [...match.log] };
      const kept = this.workOn(number).tries[at];
      if (kept?.moves.length === played.moves.length && goesOnFrom(kept, played)) return;
      let isLost = false;
      this.#change(number, match.over, ({ tries }) => {
        if (at <= tries.length && goesOnFrom(tries[at], played)) {
          return { tries: tries.toSpliced(at, 1, played) };
        }
        context.store.warn("This task was played in another window, so this try is not kept.");
        isLost = true;
        return { tries };
      });
      // Or else the list would tick a try that no hand-in holds.
      if (isLost) this.#replay(task, number);
    };
    const rounds = new TaskRounds(task, itemAt(this.#rounds, number), keep);
    const { manifest, flags } = task.parts;
    return Session.open(context, manifest, { given: flags, byHand, set: rounds });
  }

  /** `machine` is undefined while a drawing is no machine yet. */
  answer(number: number, machine: string | undefined, drawing?: string): void {
    this.#change(number, true, () => ({ tries: [], machine, drawing }));
  }

  /** The work as it stands, which is noted as handed in once `deliver` has returned. */
  handIn(name: string, at: number, deliver: (handIn: HandIn) => void): void {
    this.#kept = this.#keeper.change((kept) => kept);
    const { id: assignment, assignment: set } = this.set;
    const { copy } = this.#kept;
    deliver({
      name: pupilName(name),
      title: set.title,
      assignment,
      copy,
      at,
      tasks: this.#tasks(),
    });
    const handedIn = this.#fingerprint();
    this.#kept = this.#keeper.change((kept) => ({ ...kept, handedIn }));
  }

  async #replay(task: GameTask, number: number): Promise<void> {
    this.#rounds[number] = await task.replay(this.workOn(number).tries);
  }

  #tasks(): TaskWork[] {
    return this.#kept.work.map(({ tries, machine }) => ({ tries, machine }));
  }

  #fingerprint(): string {
    return fingerprint(JSON.stringify(this.#tasks()));
  }

  #change(number: number, isFinished: boolean, change: (work: OwnWork) => OwnWork): void {
    this.#kept = this.#keeper.change((kept) => ({
      ...kept,
      work: kept.work.map((work, at) => (at === number ? change(work) : work)),
    }));
    const { tries, machine } = this.workOn(number);
    this.onWork?.(number, { tries, machine }, isFinished);
  }
}
