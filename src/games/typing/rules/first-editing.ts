// Editing as it was in saves and replays of format 1, which must keep their figures. Every
// character counts as one key and is judged at once, and Backspace deletes all of it.
import { itemAt } from "../../../engine/lists.ts";
import { graphemeWidth } from "../../../text/graphemes.ts";
import { types } from "./characters.ts";
import { joins, separatorFor } from "./editing.ts";
import { type Edit, entered, isSeparator, mostExtra } from "./entries.ts";
import { caretAfter, dueAt, type State, type Stroke } from "./state.ts";

type Footing = Pick<State, "input" | "strokes" | "interrupted">;

function strike(state: State, onto: Footing, typed: string, at: number): Edit | undefined {
  const { input, strokes: before, interrupted } = onto;
  const { word: index, position } = caretAfter(input);
  const word = itemAt(state.words, index);
  const ends = isSeparator(typed);
  if (ends ? position === 0 : position >= word.characters.length + mostExtra) return undefined;

  const right = types(typed, dueAt(word, position), state.options);
  const struck = { at, typed, word: index, position, right, unfinished: false };
  const count = (before?.count ?? 0) + 1;
  const rightCount = (before?.rightCount ?? 0) + (right ? 1 : 0);
  const links = { before, previous: before, inputBefore: input };
  const kept = right || !(state.options.stopOnError || (ends && word.separator === ""));
  return {
    input: kept ? entered(input, struck, { keys: 1, ends, undone: input }) : input,
    strokes: { ...links, ...struck, interrupted, keys: 1, count, rightCount },
    amendable: !ends,
    interrupted: false,
    rewrite: undefined,
  };
}

function amendedBy({ amendable, strokes }: State, key: string): Stroke | undefined {
  return amendable && strokes && joins(strokes, key) ? strokes : undefined;
}

function typeCharacter(state: State, key: string, at: number): Edit | undefined {
  const amended = amendedBy(state, key);
  if (!amended) return graphemeWidth(key) === 0 ? undefined : strike(state, state, key, at);
  const { before, inputBefore, typed, interrupted } = amended;
  const rewound = { input: inputBefore, strokes: before, interrupted };
  return strike(state, rewound, (typed + key).normalize("NFC"), amended.at);
}

function erase({ input, strokes }: State, wholeWord: boolean): Edit | undefined {
  if (!input || (input.ends && input.slips === 0)) return undefined;
  let left = input.before;
  while (wholeWord && left?.word === input.word) left = left.before;
  return { input: left, strokes, amendable: false, interrupted: true, rewrite: undefined };
}

export function edit(state: State, key: string, at: number): Edit | undefined {
  if (key === "backspace" || key === "delete-word") return erase(state, key === "delete-word");
  if (key !== "space" && key !== "tab" && key !== "enter") return typeCharacter(state, key, at);
  const separator = separatorFor(state, key);
  return separator === undefined ? undefined : strike(state, state, separator, at);
}

/** A bare letter is spared for one key, since its accent may be about to follow. */
export function hasSlipped({ strokes, words, amendable }: State): boolean {
  if (!strokes || strokes.right) return false;
  const due = dueAt(itemAt(words, strokes.word), strokes.position);
  return !(amendable && due?.normalize("NFD").startsWith(strokes.typed.normalize("NFD")));
}

/** Whether a key shows that the letter which was spared will get no accent. */
export function confirmsSlip(state: State, key: string): boolean {
  return state.strokes?.right === false && !amendedBy(state, key);
}
