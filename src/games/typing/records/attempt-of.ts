import { itemAt } from "../../../engine/lists.ts";
import type { Attempt, AttemptedWord, Keystroke } from "../attempt.ts";
import { plainKey } from "../rules/characters.ts";
import { isSeparator } from "../rules/editing.ts";
import { dueAt, type State, type Stroke, typedWords, unchain } from "../rules/state.ts";

function expectedFor({ words, options }: State, { word, position }: Stroke): string | undefined {
  const due = dueAt(itemAt(words, word), position);
  return due === undefined ? undefined : plainKey(due, options.lazy);
}

/** The plainest spelling of a right key, so that the coach counts `’` and `'` as one. */
function typedFor(state: State, stroke: Stroke): string {
  return (stroke.right && expectedFor(state, stroke)) || stroke.typed;
}

function keystrokeOf(state: State, stroke: Stroke): Keystroke {
  const { before, at, right, interrupted } = stroke;
  const offsetOf = ({ word, position }: Stroke) => itemAt(state.words, word).start + position;
  const follows = before?.right && offsetOf(before) + 1 === offsetOf(stroke);
  return {
    at,
    interval: before && !interrupted ? at - before.at : undefined,
    typed: typedFor(state, stroke),
    expected: expectedFor(state, stroke),
    previous: follows ? expectedFor(state, before) : undefined,
    right,
  };
}

function wordsOf(state: State, strokes: readonly Stroke[]): AttemptedWord[] {
  const reached: { first: string[]; missed: boolean }[] = [];
  for (const stroke of strokes) {
    const word = reached[stroke.word] ?? { first: [], missed: false };
    reached[stroke.word] = word;
    word.missed ||= !stroke.right;
    if (!isSeparator(stroke.typed)) word.first[stroke.position] ??= typedFor(state, stroke);
  }
  const typed = typedWords(state.input);
  return reached.map(({ first, missed }, index) => {
    const cutOff = state.phase !== "finished" && index >= typed.length - 1;
    const { characters } = itemAt(state.words, index);
    const keys = characters.map((character) => plainKey(character, state.options.lazy));
    return {
      expected: (cutOff ? keys.slice(0, first.length) : keys).join(""),
      whole: keys.join(""),
      typed: typed[index] ?? "",
      firstTyped: first.join(""),
      missed,
    };
  });
}

/** What a finished round tells about the typist. Line entry sees no keys, and so tells nothing. */
export function attemptOf(state: State): Attempt | undefined {
  if (state.options.line) return undefined;
  const strokes = unchain(state.strokes);
  return {
    keystrokes: strokes.map((stroke) => keystrokeOf(state, stroke)),
    words: wordsOf(state, strokes),
  };
}
