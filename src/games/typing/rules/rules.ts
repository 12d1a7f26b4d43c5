import { InputError } from "../../../engine/input-error.ts";
import { type EventOf, fire, type Transition } from "../../../engine/machine.ts";
import { seededRandom } from "../../../engine/random.ts";
import { type Refused, type Rules, refuse } from "../../../engine/rules.ts";
import * as editing from "./editing.ts";
import { isSeparator } from "./entries.ts";
import * as firstEditing from "./first-editing.ts";
import { scoreLine } from "./line-score.ts";
import { roundMachine, wordMachine } from "./machines.ts";
import { formatMove, type Move, parseMove } from "./moves.ts";
import type { Options } from "./options.ts";
import { score } from "./score.ts";
import { caretAfter, type Figures, type State } from "./state.ts";
import { isAtEnd } from "./striking.ts";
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

/** An endless text grows by this many words at a time. */
const batch = 240;

/** It grows when fewer than this are ahead of the caret: enough to fill a tall window. */
function wordsAhead({ rulesVersion }: Options): number {
  return rulesVersion === 1 ? 120 : 200;
}

function grown(state: State): State {
  const { options, words, text, seed, input } = state;
  if (!options.pool || words.length - (input?.word ?? 0) >= wordsAhead(options)) return state;
  const random = seededRandom(seed, `words ${words.length}`);
  const drawn = composeText(drawWords(options.pool, batch, random), options, random);
  const more = splitWords(drawn, {
    continuing: lengthOf(words),
    rulesVersion: options.rulesVersion,
  });
  const joined = `${text} ${joinWords(more)}`.trim();
  return { ...state, words: words.concat(more), text: joined };
}

function ended(state: State, event: EventOf<typeof roundMachine>, events: Transition[]): State {
  const over = { ...state, phase: fire(roundMachine, state.phase, event, events) };
  return { ...over, result: score(over) };
}

/** Whether the key just pressed has completed the last word, or ended it. */
function isComplete(before: State, { words, strokes, input, options }: State): boolean {
  const isNew = strokes !== before.strokes;
  if (isNew && strokes?.word === words.length - 1 && isSeparator(strokes.typed)) {
    return !options.stopOnError;
  }
  return isAtEnd(input, words);
}

function wordEvent(before: State, after: Pick<State, "input">): EventOf<typeof wordMachine> {
  const [from, to] = [caretAfter(before.input), caretAfter(after.input)];
  if (to.slips === 0) return to.word > from.word ? "leave" : "mend";
  return to.word < from.word ? "return" : "slip";
}

function pressKey(state: State, { at: now, key }: Move, events: Transition[]): State {
  const startedAt = state.startedAt ?? now;
  const at = now - startedAt;
  const { suddenDeath, rulesVersion } = state.options;
  if (suddenDeath && rulesVersion === 1 && firstEditing.confirmsSlip(state, key)) {
    const phase = fire(roundMachine, state.phase, "key", events);
    return ended({ ...state, now, phase }, "fail", events);
  }
  const { edit, hasSlipped } = rulesVersion === 1 ? firstEditing : editing;
  const edited = edit(state, key, at);
  if (!edited) return { ...state, now, amendable: false };

  // Naming the members is many times quicker than a spread, and every key comes this way.
  const { input, strokes, amendable, interrupted, rewrite } = edited;
  const next: State = {
    options: state.options,
    seed: state.seed,
    words: state.words,
    text: state.text,
    paused: state.paused,
    pasted: state.pasted,
    line: state.line,
    result: state.result,
    input,
    strokes,
    amendable,
    interrupted,
    rewrite,
    now,
    startedAt,
    lastKey: at,
    longestWait: Math.max(state.longestWait, at - state.lastKey),
    phase: fire(roundMachine, state.phase, "key", events),
    wordState: fire(wordMachine, state.wordState, wordEvent(state, edited), events),
  };
  if (suddenDeath && hasSlipped(next)) return ended(next, "fail", events);
  return isComplete(state, next) ? ended(next, "finish", events) : grown(next);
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
      amendable: false,
      rewrite: undefined,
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
  upgradeOptions: (options) =>
    typeof options === "object" && options !== null ? { ...options, rulesVersion: 1 } : options,
};
