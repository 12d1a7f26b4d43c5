import { InputError } from "../../../engine/input-error.ts";
import { itemAt } from "../../../engine/lists.ts";
import { type EventOf, fire, type Transition } from "../../../engine/machine.ts";
import { seededRandom } from "../../../engine/random.ts";
import { type Refused, type Rules, refuse } from "../../../engine/rules.ts";
import { begins } from "./characters.ts";
import { amends, edit, isSeparator } from "./editing.ts";
import { scoreLine } from "./line-score.ts";
import { roundMachine, wordMachine } from "./machines.ts";
import { formatMove, type Move, parseMove } from "./moves.ts";
import type { Options } from "./options.ts";
import { score } from "./score.ts";
import { caretAfter, dueAt, type Figures, type State } from "./state.ts";
import { View } from "./view.ts";
import { composeText, drawWords } from "./word-maker.ts";
import { joinWords, lengthOf, splitWords } from "./words.ts";

export interface Typing {
  options: Options;
  state: State;
  move: Move;
  view: View;
  event: Transition;
  result: Figures;
}

/** An endless text grows by this many words whenever fewer are ahead of the caret. */
const wordsAhead = 120;

function grown(state: State): State {
  const { options, words, text, seed, input } = state;
  if (!options.pool || words.length - (input?.word ?? 0) >= wordsAhead) return state;
  const random = seededRandom(seed, `words ${words.length}`);
  const drawn = composeText(drawWords(options.pool, 2 * wordsAhead, random), options, random);
  const more = splitWords(drawn, { continuing: lengthOf(words) });
  const joined = `${text} ${joinWords(more)}`.trim();
  return { ...state, words: words.concat(more), text: joined };
}

function ended(state: State, event: EventOf<typeof roundMachine>, events: Transition[]): State {
  const over = { ...state, phase: fire(roundMachine, state.phase, event, events) };
  return { ...over, result: score(over) };
}

/** In sudden death a bare letter is spared for one key, since its accent may be about to follow. */
function awaitsMark({ strokes, words, amendable }: State): boolean {
  if (!strokes || strokes.right || !amendable) return false;
  return begins(strokes.typed, dueAt(itemAt(words, strokes.word), strokes.position));
}

function isDoomed({ options, strokes }: State): boolean {
  return options.suddenDeath === true && strokes?.right === false;
}

/** Whether the keystroke just made has completed the last word, or ended it. */
function isComplete({ words, strokes, input, options }: State): boolean {
  const word = strokes && words[strokes.word];
  if (word?.separator !== "" || !strokes) return false;
  if (isSeparator(strokes.typed)) return !options.stopOnError;
  const { position, slips } = caretAfter(input);
  return slips === 0 && position === word.characters.length;
}

function wordEvent(before: State, after: Pick<State, "input">): EventOf<typeof wordMachine> {
  const [from, to] = [caretAfter(before.input), caretAfter(after.input)];
  if (to.slips === 0) return to.word > from.word ? "leave" : "mend";
  return to.word < from.word ? "return" : "slip";
}

function pressKey(state: State, { at: now, key }: Move, events: Transition[]): State {
  const startedAt = state.startedAt ?? now;
  const at = now - startedAt;
  if (isDoomed(state) && !amends(state, key)) {
    const phase = fire(roundMachine, state.phase, "key", events);
    return ended({ ...state, now, phase }, "fail", events);
  }
  const edited = edit(state, key, at);
  if (!edited) return { ...state, now, amendable: undefined };

  const next: State = {
    ...state,
    ...edited,
    now,
    startedAt,
    lastKey: at,
    longestWait: Math.max(state.longestWait, at - state.lastKey),
    phase: fire(roundMachine, state.phase, "key", events),
    wordState: fire(wordMachine, state.wordState, wordEvent(state, edited), events),
  };
  if (isDoomed(next) && !awaitsMark(next)) return ended(next, "fail", events);
  const struck = edited.strokes !== state.strokes;
  return struck && isComplete(next) ? ended(next, "finish", events) : grown(next);
}

function playKey(state: State, move: Move, events: Transition[]): State {
  const { startedAt, options } = state;
  const now = move.at;
  if (startedAt !== undefined && now - startedAt >= (options.time ?? Infinity) * 1000) {
    return ended({ ...state, now }, "expire", events);
  }
  if (move.key === "paste") return { ...state, now, pasted: true };
  if (move.key === "pause" && startedAt !== undefined) {
    const phase = fire(roundMachine, state.phase, "pause", events);
    return { ...state, now, phase, paused: true, interrupted: true };
  }
  if (move.key === "pause" || move.key === "tick") return { ...state, now };
  return pressKey(state, move, events);
}

function enterLine(state: State, { at, line = "" }: Move, events: Transition[]): State {
  const begun = fire(roundMachine, state.phase, "key", events);
  const phase = fire(roundMachine, begun, "finish", events);
  return { ...state, now: at, phase, line, result: scoreLine(state, line, at) };
}

function refusalOf({ now, options }: State, { at, key }: Move): Refused | undefined {
  if (at < now) return refuse(`Time cannot go back: the last move was at ${now}.`);
  if ((key === "line") === (options.line === true)) return undefined;
  return refuse(
    options.line
      ? 'Line entry takes one move, such as "4200 line the whole text".'
      : "This round takes one key a move, not a line.",
  );
}

export const rules: Rules<Typing> = {
  start(options, random) {
    const words = options.pool ? [] : splitWords(options.text ?? "", options);
    const state = grown({
      options,
      seed: String(random.integer(0, 2 ** 32)),
      words,
      text: joinWords(words),
      phase: roundMachine.start,
      wordState: wordMachine.start,
      input: undefined,
      strokes: undefined,
      amendable: undefined,
      interrupted: false,
      now: 0,
      startedAt: undefined,
      lastKey: 0,
      longestWait: 0,
      paused: false,
      pasted: false,
      line: undefined,
      result: undefined,
    });
    if (state.words.length === 0)
      throw new InputError("The text is empty: there is nothing to type.");
    return state;
  },
  play(state, move) {
    const events: Transition[] = [];
    const play = state.options.line ? enterLine : playKey;
    return refusalOf(state, move) ?? { state: play(state, move, events), events };
  },
  view: (state) => new View(state),
  toMove: () => 0,
  result: (state) => state.result,
  parseMove,
  formatMove,
};
