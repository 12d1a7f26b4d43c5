// What each key does to the input. A key that is ignored gives undefined.
import { itemAt } from "../../../engine/lists.ts";
import { graphemes, graphemeWidth, isSimple } from "../../../text/graphemes.ts";
import { spells } from "./characters.ts";
import { type Edit, lastTyped } from "./entries.ts";
import { longestCharacter } from "./moves.ts";
import { caretAfter, type Entry, type Rewrite, type State, type Struck } from "./state.ts";
import { strike } from "./striking.ts";

export { isSeparator } from "./entries.ts";

/** An input method deletes and retypes within this many milliseconds, which no hand does. */
const rewriteTime = 10;

/** Whether a key is the rest of the character before it: a mark, or part of an emoji or syllable. */
export function joins({ typed, right }: Struck, key: string): boolean {
  if (isSimple(key)) return false;
  const joined = typed + key;
  if (joined.length > longestCharacter || graphemes(joined).length > 1) return false;
  return !right || graphemeWidth(key) === 0 || /^\p{M}/u.test(key);
}

function amends({ words, options }: State, entry: Entry, key: string): boolean {
  if (entry.ends) return false;
  const { characters } = itemAt(words, entry.word);
  const ahead = [characters[entry.position], characters[entry.position + 1]] as const;
  return spells(entry.typed, key, ahead, options) || joins(entry, key);
}

function rewriteAt({ rewrite }: State, at: number): Rewrite | undefined {
  return rewrite && at - rewrite.at <= rewriteTime ? rewrite : undefined;
}

/** What a key is added to: the round as it stands, or as it stood before the keys it rewrites. */
function footingFor(state: State, key: string, at: number): Edit {
  const rewrite = rewriteAt(state, at);
  // ASCII for ASCII needs no input method: that is a mended slip, bunched up by a slow link.
  if (!rewrite || (rewrite.ascii && key <= "~")) return state;
  const { input, strokes, interrupted } = rewrite;
  const amendable = !interrupted && strokes?.typed === lastTyped(input)?.typed;
  return { input, strokes, interrupted, amendable, rewrite: undefined };
}

function typeCharacter(state: State, key: string, at: number): Edit | undefined {
  const onto = footingFor(state, key, at);
  const last = lastTyped(onto.input);
  if (last && amends(state, last, key)) {
    return strike(state, onto, { typed: (last.typed + key).normalize("NFC"), at, amends: last });
  }
  return graphemeWidth(key) === 0 ? undefined : strike(state, onto, { typed: key, at });
}

/** The round as it stood one key earlier, in case this deletion is an input method's. */
function rewound(state: State, at: number): Rewrite {
  const earlier = rewriteAt(state, at);
  const { input, strokes, interrupted } = earlier ?? state;
  const ascii = earlier?.ascii ?? true;
  // Keystrokes from before a deletion by hand no longer match the input, so they stay counted.
  if (!strokes || interrupted) {
    return { at, input: lastTyped(input)?.undone, strokes, interrupted, ascii };
  }
  return {
    at,
    input: strokes.inputBefore,
    strokes: strokes.previous,
    interrupted: strokes.interrupted && strokes.previous === strokes.before,
    ascii: ascii && strokes.typed <= "~" && !strokes.unfinished,
  };
}

function erase(state: State, at: number, wholeWord: boolean): Edit | undefined {
  const { input, strokes } = state;
  const last = lastTyped(input);
  const rewrite = wholeWord ? undefined : rewound(state, at);
  if (!last || (last.ends && last.slips === 0)) {
    const heldBack = strokes?.right === false && state.options.stopOnError;
    return heldBack ? { input, strokes, amendable: false, interrupted: true, rewrite } : undefined;
  }
  let left = last.undone;
  while (wholeWord && lastTyped(left)?.word === last.word) left = lastTyped(left)?.undone;
  return { input: left, strokes, amendable: false, interrupted: true, rewrite };
}

/** The separator that a key types, if it is one. */
export function separatorFor({ options, words, input }: State, key: string): string | undefined {
  if (key === "space") return " ";
  // Any run of blanks within a line of code is one separator, so either key may type it.
  if (key === "tab") return options.code ? " " : undefined;
  if (options.code) return "\n";
  return itemAt(words, caretAfter(input).word).endsLine ? " " : undefined;
}

/** `at` counts from the start of the round. */
export function edit(state: State, key: string, at: number): Edit | undefined {
  switch (key) {
    case "backspace":
    case "delete-word":
      return erase(state, at, key === "delete-word");
    case "space":
    case "tab":
    case "enter": {
      const typed = separatorFor(state, key);
      return typed === undefined ? undefined : strike(state, state, { typed, at });
    }
    default:
      return typeCharacter(state, key, at);
  }
}

/** Vietnamese is typed with each word's marks after its last letter. */
function takesMarksLate({ text, options }: State): boolean {
  return /^vi\b/i.test(options.language ?? "") || /[ơưƠƯ\u1ea0-\u1ef1]/.test(text);
}

/** Whether a mistake has been made that no key still to come can turn right. */
export function hasSlipped(state: State): boolean {
  const { strokes, input } = state;
  if (!strokes || strokes.rightCount === strokes.count) return false;
  const goesOn = (strokes.right || strokes.unfinished) && !strokes.interrupted && !input?.ends;
  return !(goesOn && takesMarksLate(state));
}
