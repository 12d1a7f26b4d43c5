import type { FlagValues } from "../../../contract/flags.ts";
import type { Results } from "../results/results.ts";
import type { State } from "../rules/state.ts";
import type { KeyboardOption, MapEntry } from "../rules/teaching-options.ts";
import type { BookModel } from "./book-controls.ts";
import type { Gauges } from "./gauges.ts";
import type { KnownKeys } from "./known-keys.ts";
import type { LessonGoal } from "./lesson-goal.ts";
import type { Modes } from "./modes.ts";
import type { Notice } from "./notices.ts";
import type { Shelf } from "./shelf.ts";

/** It is made in constant time, and a member that has not changed is the same object. */
export interface Model {
  /** The options, the words and the input. A state is never changed. */
  readonly round: State;
  readonly gauges: Gauges;
  /** How many characters the pace caret has passed. */
  readonly ghost: number | undefined;
  readonly notice: Notice | undefined;
  /** Whether the copy goes over the text, and not beneath it. */
  readonly over: boolean;
  /** If `shown` is undefined, nobody has said, and the keyboard may fill room that is spare. */
  readonly keyboard: KeyboardOption;
  readonly known: KnownKeys;
  /** Whether other rounds can be asked for, which they cannot in a room or a replay. */
  readonly leads: boolean;
  /** Present until the round begins, while changing the mode loses nothing. */
  readonly modes: Modes | undefined;
  /** Whether to point to the course. */
  readonly newcomer: boolean;
  readonly goal: LessonGoal | undefined;
  /** Present while the map of the course covers the round. */
  readonly map: readonly MapEntry[] | undefined;
  /** Whether the learner has yet to try the first lesson, and so is shown how to sit. */
  readonly beginner: boolean;
  /** The flags that open this very lesson, or this place in a book. */
  readonly place: FlagValues;
  readonly shelf: Pick<Shelf, "books" | "isOwn">;
  readonly book: BookModel | undefined;
  readonly results: Results | undefined;
}
