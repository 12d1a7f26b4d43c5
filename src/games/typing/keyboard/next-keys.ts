import { type Leniency, plainKey } from "../rules/characters.ts";
import { nextDue } from "../rules/next-due.ts";
import { caretAfter, type State } from "../rules/state.ts";
import { describePresses, type Hand } from "./fingers.ts";
import { type Layout, type Press, pressesFor } from "./layout.ts";

export type Special = "Backspace" | "Enter" | "AltGr" | `${Hand} Shift`;

/** What to press next, and the words that say so. */
export interface Step {
  readonly next: readonly (Press | Special)[];
  readonly name: string;
  readonly how: string;
}

const backspace: Step = { next: ["Backspace"], name: "Backspace", how: "right little finger" };
const enter: Step = { next: ["Enter"], name: "Enter", how: "right little finger" };

/** Which keys of a layout a drawn keyboard lights. */
export class NextKeys {
  readonly #layout: Layout;
  readonly #steps = new Map<string, Step>();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** The key that was just hit by mistake. A letter that awaits its accent is none yet. */
  mistakeIn({ strokes, interrupted }: State): Press | undefined {
    const slipped = strokes?.right === false && !strokes.unfinished && !interrupted;
    return slipped ? pressesFor(this.#layout, strokes.typed).at(-1) : undefined;
  }

  stepFor(state: State): Step {
    const { input, strokes, options } = state;
    const pending = strokes?.unfinished ? 1 : 0;
    if (caretAfter(input).slips > pending) return backspace;
    const due = nextDue(state) || " ";
    if (due === "\n") return enter;
    const step = this.#steps.get(due) ?? this.#stepTo(due, options);
    this.#steps.set(due, step);
    return step;
  }

  #stepTo(due: string, leniency: Leniency): Step {
    const spellings = [due, plainKey(due), plainKey(due, leniency)[0] ?? due];
    const typed = spellings.find((each) => pressesFor(this.#layout, each).length > 0) ?? due;
    const next = pressesFor(this.#layout, typed);
    return { next, name: typed === " " ? "Space" : typed, how: describePresses(next) };
  }
}
