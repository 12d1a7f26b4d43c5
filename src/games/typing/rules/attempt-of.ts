import { itemAt } from "../../../engine/lists.ts";
import type { Attempt, AttemptedWord, Keystroke } from "./attempt.ts";
import { isOptional, plainKey } from "./characters.ts";
import { isSeparator, judged } from "./entries.ts";
import { caretAfter, dueAt, type State, type Stroke, type Struck, unchain } from "./state.ts";

export function expectedFor(
  { words, options }: State,
  { word, position }: Struck,
): string | undefined {
  const due = dueAt(itemAt(words, word), position);
  return due === undefined ? undefined : plainKey(due, options);
}

/** The plainest spelling of a right key, so that the coach counts `’` and `'` as one. */
function typedFor(state: State, stroke: Struck): string {
  return (stroke.right && expectedFor(state, stroke)) || stroke.typed;
}

function offsetOf({ words }: State, { word, position }: Stroke): number {
  return itemAt(words, word).start + position;
}

function keystrokeOf(state: State, stroke: Stroke): Keystroke {
  const { before, at, right, interrupted } = stroke;
  const follows = before?.right && offsetOf(state, before) + 1 === offsetOf(state, stroke);
  return {
    at,
    interval: before && !interrupted ? at - before.at : undefined,
    typed: typedFor(state, stroke),
    expected: expectedFor(state, stroke),
    previous: follows ? expectedFor(state, before) : undefined,
    right,
  };
}

/** What stands in each word, with each right key in its plainest spelling. */
function standingWords(state: State): string[] {
  const words: string[] = [];
  for (const entry of unchain(state.phase === "expired" ? judged(state.input) : state.input)) {
    if (entry.ends || entry.typed === "") continue;
    const typed = entry.right && isOptional(entry.typed) ? "" : typedFor(state, entry);
    words[entry.word] = (words[entry.word] ?? "") + typed;
  }
  return words;
}

function keysFor(characters: readonly string[], { options }: State): string {
  let keys = "";
  for (const character of characters)
    if (!isOptional(character)) keys += plainKey(character, options);
  return keys;
}

export function wordsOf(state: State, strokes: readonly Stroke[]): AttemptedWord[] {
  const reached = new Map<number, { first: string[]; missed: boolean }>();
  for (const stroke of strokes) {
    let word = reached.get(stroke.word);
    if (!word) {
      word = { first: [], missed: false };
      reached.set(stroke.word, word);
    }
    word.missed ||= !stroke.right;
    if (!isSeparator(stroke.typed)) word.first[stroke.position] ??= typedFor(state, stroke);
  }
  const typed = standingWords(state);
  const caret = caretAfter(state.input);
  const attempted = [...reached].map(([index, { first, missed }]) => {
    const cutOff = state.phase !== "finished" && index >= caret.word;
    const { characters } = itemAt(state.words, index);
    const whole = keysFor(characters, state);
    return {
      expected: cutOff ? keysFor(characters.slice(0, first.length), state) : whole,
      whole,
      typed: typed[index] ?? "",
      firstTyped: first.filter((key) => !isOptional(key)).join(""),
      missed,
    };
  });
  return attempted.filter(({ whole }) => whole !== "");
}

/** The strokes of a finished round, without a last one that the time cut short. */
export function strokesOf({ phase, strokes }: State): Stroke[] {
  return unchain(phase === "expired" && strokes?.unfinished ? strokes.before : strokes);
}

/** What a finished round tells about the typist. Line entry sees no keys, and so tells nothing. */
export function attemptOf(state: State): Attempt | undefined {
  if (state.options.line) return undefined;
  const strokes = strokesOf(state);
  return {
    keystrokes: strokes.map((stroke) => keystrokeOf(state, stroke)),
    words: wordsOf(state, strokes),
  };
}
