import * as v from "valibot";
import { type TaskWork, taskWorkEntries } from "../../classroom/homework/hand-in.ts";
import { goesOnFrom } from "../../classroom/homework/homework.ts";
import { InputError } from "../../engine/input-error.ts";
import { mostWorkBytes } from "../../rooms/limits.ts";
import type { Message } from "../../rooms/messages.ts";
import { parseJson } from "../../session/formats/format.ts";
import { checked, wholeNumber } from "../../text/checked.ts";

/** Some of the work on a task: its tries from a number on, and its machine. */
const changeSchema = v.object({
  task: wholeNumber(0, 1000),
  from: wholeNumber(0, 1e6),
  ...taskWorkEntries(),
});

export type WorkChange = TaskWork & { readonly task: number; readonly from: number };

/** What one pupil has sent to the host. */
export class PupilsWork {
  #tasks: readonly TaskWork[];
  #sizes: readonly number[];
  #arriving = "";

  constructor(tasks: number) {
    this.#tasks = Array(tasks).fill({ tries: [] });
    this.#sizes = Array(tasks).fill(0);
  }

  get tasks(): readonly TaskWork[] {
    return this.#tasks;
  }

  /** Forgets the part of a change that a lost connection cut short. */
  startAgain(): void {
    this.#arriving = "";
  }

  /** Takes a piece of a change, and says whether that was its last. A fault is an InputError. */
  add({ text, isLast }: Message<"work">): boolean {
    this.#arriving += text;
    this.#checkSize(this.#arriving.length);
    if (!isLast) return false;
    const whole = this.#arriving;
    this.startAgain();
    this.#apply(checked(changeSchema, parseJson(whole)));
    return true;
  }

  #apply({ task, from, tries: sent, machine }: WorkChange): void {
    const before = this.#tasks[task];
    if (!before) throw new InputError(`There is no task ${task + 1}.`);
    const tries = [...before.tries];
    for (const [offset, played] of sent.entries()) {
      const at = from + offset;
      // A try may only grow, so that a word that was missed cannot be taken back.
      if (at <= tries.length && goesOnFrom(tries[at], played)) tries[at] = played;
    }
    const sizes = this.#sizes.with(task, JSON.stringify([tries, machine]).length);
    this.#checkSize(sizes.reduce((sum, size) => sum + size));
    this.#sizes = sizes;
    this.#tasks = this.#tasks.with(task, { tries, machine });
  }

  #checkSize(size: number): void {
    if (size <= mostWorkBytes) return;
    throw new InputError(
      `Your work is over the limit of ${mostWorkBytes / 2 ** 20} MiB that a room takes. Hand it in as a file.`,
    );
  }
}
