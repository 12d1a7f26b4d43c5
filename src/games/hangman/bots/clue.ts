import { letterOf, type Spelling, spellingOf } from "../rules/letters.ts";
import { cellsOf, type View } from "../rules/rules.ts";
import { protectUnderscores } from "../rules/secret.ts";

/** All that the solver knows of a secret. */
export interface Clue extends Pick<View, "guessed" | "triesLeft" | "scripts"> {
  /** Undefined for each hidden letter. */
  readonly cells: readonly (string | undefined)[];
  readonly spelling: Spelling;
}

export function clueOf(view: View): Clue {
  const { guessed, triesLeft, scripts } = view;
  return { cells: cellsOf(view), guessed, triesLeft, scripts, spelling: spellingOf(view) };
}

/** The pattern that the secret started as. */
export function shapeOfClue({ cells }: Clue): string {
  return cells
    .map((cell) =>
      cell === undefined || letterOf(cell) !== undefined ? "_" : protectUnderscores(cell),
    )
    .join("");
}
