// What each key does to the input. A key that is ignored gives undefined.
import { itemAt } from "../../../engine/lists.ts";
import { graphemes, graphemeWidth, isSimple } from "../../../text/graphemes.ts";
import { types } from "./characters.ts";
import { longestCharacter } from "./moves.ts";
import { caretAfter, dueAt, type Entry, type State, type Stroke } from "./state.ts";

const mostExtra = 20;

type Edit = Pick<State, "input" | "strokes" | "amendable" | "interrupted">;

export function isSeparator(typed: string): boolean {
  return typed === " " || typed === "\n";
}

function entryFor(stroke: Stroke, before: Entry | undefined): Entry {
  const { at, typed, word, position, right } = stroke;
  const ends = isSeparator(typed);
  const slips = caretAfter(before).slips + (right ? 0 : 1);
  const count = (before?.count ?? 0) + 1;
  const banked = (before?.banked ?? 0) + (ends && slips === 0 ? position + 1 : 0);
  const soFar = before && !before.ends ? before.spelt : { before: before?.spelt, text: "" };
  const spelt = ends ? soFar : { before: soFar.before, text: soFar.text + typed };
  return { before, at, typed, word, position, right, ends, spelt, slips, count, banked };
}

function strike(state: State, onto: Edit, typed: string, at: number): Edit | undefined {
  const { input, strokes: before, interrupted } = onto;
  const { lazy, stopOnError } = state.options;
  const { word: index, position } = caretAfter(input);
  const word = itemAt(state.words, index);
  const ends = isSeparator(typed);
  if (ends ? position === 0 : position >= word.characters.length + mostExtra) return undefined;

  const right = types(typed, dueAt(word, position), lazy);
  const count = (before?.count ?? 0) + 1;
  const rightCount = (before?.rightCount ?? 0) + (right ? 1 : 0);
  const stroke = {
    before,
    at,
    typed,
    word: index,
    position,
    right,
    interrupted,
    count,
    rightCount,
  };
  const kept = right || !(stopOnError || (ends && word.separator === ""));
  return {
    input: kept ? entryFor(stroke, input) : input,
    strokes: stroke,
    amendable: ends ? undefined : { input },
    interrupted: false,
  };
}

/** Whether a key is the rest of the character before it: a mark, or part of an emoji or syllable. */
export function amends({ amendable, strokes }: State, key: string): boolean {
  if (!amendable || !strokes || isSimple(key)) return false;
  const joined = strokes.typed + key;
  if (joined.length > longestCharacter || graphemes(joined).length > 1) return false;
  return !strokes.right || graphemeWidth(key) === 0 || /^\p{M}/u.test(key);
}

function typeCharacter(state: State, key: string, at: number): Edit | undefined {
  const { amendable, strokes } = state;
  if (!strokes || !amends(state, key)) {
    return graphemeWidth(key) === 0 ? undefined : strike(state, state, key, at);
  }
  const { before, typed, interrupted } = strokes;
  const rewound = { input: amendable?.input, strokes: before, amendable, interrupted };
  return strike(state, rewound, (typed + key).normalize("NFC"), strokes.at);
}

function erase({ input, strokes }: State, wholeWord: boolean): Edit | undefined {
  if (!input || (input.ends && input.slips === 0)) return undefined;
  let left = input.before;
  while (wholeWord && left?.word === input.word) left = left.before;
  return { input: left, strokes, amendable: undefined, interrupted: true };
}

function endsParagraph({ words, input }: State): boolean {
  return itemAt(words, caretAfter(input).word).endsLine;
}

/** `at` counts from the start of the round. */
export function edit(state: State, key: string, at: number): Edit | undefined {
  const { code } = state.options;
  switch (key) {
    case "backspace":
      return erase(state, false);
    case "delete-word":
      return erase(state, true);
    case "space":
      return strike(state, state, " ", at);
    // Any run of blanks within a line of code is one separator, so either key may type it.
    case "tab":
      return code ? strike(state, state, " ", at) : undefined;
    case "enter":
      if (code) return strike(state, state, "\n", at);
      return endsParagraph(state) ? strike(state, state, " ", at) : undefined;
    default:
      return typeCharacter(state, key, at);
  }
}
