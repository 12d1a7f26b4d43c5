import type { FlagValues } from "../../../contract/flags.ts";
import { type Answers, fillForm } from "../../../contract/form.ts";
import type { Host } from "../../../contract/host.ts";
import type { Values } from "../manifest.ts";
import { parseMode } from "../mode.ts";
import type { Typing } from "../rules/rules.ts";
import type { CourseControls } from "./course-controls.ts";
import type { ModeIntent } from "./intent.ts";
import { amountFlags, type Modes, modeFlags, modesFor, stepFlags } from "./modes.ts";
import { changedFlags, optionsForm } from "./options-form.ts";

/** Changing the mode, its length and the options. */
export class ModeControls {
  readonly #host: Host<Typing>;
  readonly #course: CourseControls;
  readonly #modes: Modes;

  constructor(host: Host<Typing>, course: CourseControls) {
    this.#host = host;
    this.#course = course;
    this.#modes = modesFor(host.flags as Values);
  }

  /** Present until the round begins, while changing the mode loses nothing. */
  get model(): Modes | undefined {
    const { view, options } = this.#host;
    return view.state === "ready" && !options.practice ? this.#modes : undefined;
  }

  send(intent: ModeIntent): void {
    const { values } = this.#modes;
    if (intent.type === "mode") this.#change(modeFlags(values, parseMode(intent.kind)));
    else if (intent.type === "amount") this.#change(amountFlags(values, intent.amount));
    else if (intent.type === "step") this.#step(intent.through, intent.by);
    else if (intent.answers) this.#answer(fillForm(optionsForm(values), intent.answers).answers);
    else this.#host.asking?.ask(optionsForm(values), (answers) => this.#answer(answers));
  }

  #step(through: "modes" | "lengths", by: 1 | -1): void {
    const { lesson } = this.#host.options;
    if (!this.model) return;
    if (lesson && through === "lengths")
      this.#course.send({ type: "lesson", number: lesson.number + by });
    else this.#change(stepFlags(this.#modes.values, through, by));
  }

  #answer(answers: Answers): void {
    const changes = changedFlags(this.#modes.values, answers);
    if (Object.keys(changes).length > 0) this.#change(this.#course.withPlace(changes));
    else if (this.#host.result) this.#host.rounds?.next();
  }

  #change(flags: FlagValues | undefined): void {
    if (flags) this.#host.rounds?.next(flags);
  }
}
