import type { FlagValues } from "../../../contract/flags.ts";
import type { Host } from "../../../contract/host.ts";
import type { Typing } from "../rules/rules.ts";
import type { MapEntry } from "../rules/teaching-options.ts";
import type { CourseIntent } from "./intent.ts";

/** The ways into the course and about it. */
export class CourseControls {
  /** Present while it is open. */
  map: readonly MapEntry[] | undefined;
  place: FlagValues;
  readonly isFirstTry: boolean;
  readonly #host: Host<Typing>;

  constructor(host: Host<Typing>) {
    this.#host = host;
    const { lesson } = host.options;
    if (!host.replaying && host.view.state === "ready") this.map = lesson?.map;
    this.isFirstTry = lesson?.number === 1 && !lesson.last;
    this.place = this.#findPlace();
  }

  send(intent: CourseIntent): void {
    const { options, view, result, rounds } = this.#host;
    const { lesson } = options;
    if (intent.type === "close-map") {
      this.map = undefined;
      this.place = this.#findPlace();
    } else if (intent.type === "lesson") {
      const { number } = intent;
      if (number >= 1 && number <= (lesson?.of ?? 0))
        rounds?.next({ lesson: number, map: undefined });
    } else if (view.state !== "typing") {
      // In the middle of a round, its key is a habit from the shell and must not throw the round away.
      const selected = result ? undefined : lesson?.number;
      rounds?.next(lesson ? { lesson: selected, map: true } : { mode: "learn" });
    }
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

  /** Defaults are named too, since whoever opens a link may have chosen otherwise. */
  #findPlace(): FlagValues {
    const { lesson } = this.#host.options;
    const { keyboard, language, target = 0 } = this.#host.flags;
    if (!lesson) return {};
    const map = this.map && true;
    return {
      mode: undefined,
      learn: undefined,
      lesson: lesson.number,
      map,
      keyboard,
      language,
      target,
    };
  }
}
