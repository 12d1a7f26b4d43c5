import { itemAt } from "../../../engine/lists.ts";
import { Emulation } from "../keyboard/emulation.ts";
import { layoutOf } from "../keyboard/layouts.ts";
import { isSeparator } from "../rules/editing.ts";
import { dueAt, type State } from "../rules/state.ts";

export interface Notice {
  readonly text: string;
  /** Whether turning on the option `emulate` would mend it. */
  readonly offersEmulation?: boolean;
  /** Whether it only tells of the text, and warns of nothing. */
  readonly calm?: boolean;
}

export const capsLock: Notice = { text: "Caps Lock may be on." };
const pasted: Notice = { text: "Paste ignored. This round sets no record." };
const paused: Notice = { text: "This round was paused, so it sets no record." };

/** So many wrong letters in a row, all wrong in the same way, are no slip of the fingers. */
const telling = 3;

type Pair = readonly [typed: string, due: string];

function isLetter(character: string): boolean {
  return /^\p{L}/u.test(character);
}

/** Latin, Greek, Cyrillic or any other: enough to tell that two letters share no keyboard. */
function scriptOf(letter: string): number {
  return [/\p{sc=Latin}/u, /\p{sc=Greek}/u, /\p{sc=Cyrillic}/u].findIndex((script) =>
    script.test(letter),
  );
}

function inOtherScript([typed, due]: Pair): boolean {
  return isLetter(typed) && isLetter(due) && scriptOf(typed) !== scriptOf(due);
}

/** Whether the learner pressed the right key of their layout, on a system that is set to QWERTY. */
function inPlaceOnQwerty({ options: { keyboard } }: State, slips: readonly Pair[]): boolean {
  if (!keyboard || keyboard.emulated) return false;
  const emulation = new Emulation(layoutOf(keyboard));
  return slips.every(([typed, due]) => emulation.type(typed).join("") === due);
}

function inOtherCase([typed, due]: Pair): boolean {
  return typed === due.toUpperCase();
}

/** The latest keystrokes, if all were wrong, each with what was due. Separators are passed over. */
function latestSlips({ strokes, words }: State): Pair[] | undefined {
  const slips: Pair[] = [];
  for (let stroke = strokes; stroke && slips.length < telling; stroke = stroke.before) {
    if (isSeparator(stroke.typed)) {
      if (stroke.before && isSeparator(stroke.before.typed)) return undefined;
      continue;
    }
    if (stroke.right) return undefined;
    slips.push([stroke.typed, dueAt(itemAt(words, stroke.word), stroke.position) ?? ""]);
  }
  return slips.length === telling ? slips : undefined;
}

/** What the latest keystrokes suggest is wrong with the keyboard. */
export function keyboardHint(state: State): Notice | undefined {
  const slips = latestSlips(state);
  if (!slips) return undefined;
  if (inPlaceOnQwerty(state, slips)) {
    return { text: "Your keys type as QWERTY.", offersEmulation: true };
  }
  if (slips.every(inOtherScript)) return { text: "Your keyboard layout may be wrong." };
  return slips.every(inOtherCase) ? capsLock : undefined;
}

export function roundNotice(state: State): Notice | undefined {
  const { note, lesson } = state.options;
  if (state.pasted) return pasted;
  if (state.paused && !lesson) return paused;
  return state.phase === "ready" && note !== undefined ? { text: note, calm: true } : undefined;
}
