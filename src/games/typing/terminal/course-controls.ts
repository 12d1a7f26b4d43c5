import type { FlagValues } from "../../../contract/flags.ts";
import type { Host } from "../../../ui/terminal/undivided.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import type { Typing } from "../rules/rules.ts";
import { CourseMap } from "./course-map.ts";

/** The keys that lead into the course and about it, and its map while that is open. */
export class CourseControls {
  readonly #host: Host<Typing>;
  #map: CourseMap | undefined;

  constructor(host: Host<Typing>) {
    this.#host = host;
    const { lesson } = host.options;
    if (lesson?.map && !host.replaying && host.view.state === "ready") {
      this.#map = new CourseMap(lesson.map, lesson.number, (number) => this.#open(number));
    }
  }

  get map(): CourseMap | undefined {
    return this.#map;
  }

  get mapKeys(): KeyHint[] {
    return [
      ["←↑↓→", "choose"],
      ["Enter", "open"],
      ["Ctrl+U", "close"],
    ];
  }

  /**
   * Some changes to the flags, with those that keep a learner at this lesson. After a result, or in
   * the course of another keyboard or language, the place is found afresh.
   */
  withPlace(changes: FlagValues): FlagValues {
    const { options, result } = this.#host;
    if (!options.lesson) return changes;
    const moves = result || ["mode", "keyboard", "language"].some((name) => name in changes);
    return moves
      ? { mode: "learn", ...changes }
      : { lesson: options.lesson.number, map: undefined, ...changes };
  }

  /** Whether the key was the course's. `choosing` says that leaving the round loses nothing. */
  input(name: string, choosing: boolean): boolean {
    const { lesson } = this.#host.options;
    if (this.#map) {
      if (name === "ctrl+u") this.#map = undefined;
      else this.#map.input(name);
      return true;
    }
    // In the middle of a round, Ctrl+U is a habit from the shell and must not throw the round away.
    if (name === "ctrl+u" && this.#host.view.state !== "typing") {
      const selected = this.#host.result ? undefined : lesson?.number;
      this.#host.next(lesson ? { lesson: selected, map: true } : { mode: "learn" });
      return true;
    }
    if (!lesson || !choosing || (name !== "up" && name !== "down")) return false;
    const number = lesson.number + (name === "up" ? 1 : -1);
    if (number >= 1 && number <= lesson.of) this.#open(number);
    return true;
  }

  #open(lesson: number): void {
    this.#host.next({ lesson, map: undefined });
  }
}
