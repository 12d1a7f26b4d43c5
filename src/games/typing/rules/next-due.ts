import { itemAt } from "../../../engine/lists.ts";
import { isOptional } from "./characters.ts";
import { judged, pastSymbols } from "./entries.ts";
import { type Caret, caretAfter, dueAt, type State } from "./state.ts";

/** Where the next character will land: past the symbols that need not be typed. */
export function landingCaret({ input, words, options }: State): Caret {
  const from = options.stopOnError ? judged(input) : input;
  const caret = caretAfter(from);
  const skips = isOptional(itemAt(words, caret.word).characters[caret.position]);
  return skips && options.rulesVersion !== 1 ? caretAfter(pastSymbols(from, words, 0)) : caret;
}

/** The character or separator that the typist should type next, if there is one. */
export function nextDue(state: State): string | undefined {
  const { word, position } = landingCaret(state);
  return dueAt(itemAt(state.words, word), position);
}
