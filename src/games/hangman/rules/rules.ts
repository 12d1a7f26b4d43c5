import { InputError } from "../../../engine/input-error.ts";
import { groupedBy } from "../../../engine/lists.ts";
import { defineMachine, fire, type StateOf, type Transition } from "../../../engine/machine.ts";
import type { Random } from "../../../engine/random.ts";
import { type Played, type Rules, refuse } from "../../../engine/rules.ts";
import { graphemes } from "../../../text/graphemes.ts";
import { usualTries } from "./choices.ts";
import { finished, revealLetter } from "./course.ts";
import { latin, letterOf, type Spelling, scriptOf, scriptsOf, spellingOf } from "./letters.ts";
import { isSpellingTest, type Options } from "./options.ts";
import { type QuizPlace, type QuizSummary, summaryAfter } from "./quiz.ts";
import {
  ownUnderscore,
  protectUnderscores,
  restoreUnderscores,
  secretFault,
  shapeOf,
} from "./secret.ts";
import { isSpelt, parseAnswer } from "./spelling-test.ts";

export const roundMachine = defineMachine({
  name: "hangman.round",
  states: ["guessing", "won", "lost"],
  events: ["hit", "miss", "last hit", "last miss"],
  final: ["won", "lost"],
  about: {
    guessing: "Some letters are hidden, and at least one try is left.",
    won: "The last hidden letter was found.",
    lost: "The last try went on a letter that is not in the word.",
  },
  table: {
    guessing: { hit: "guessing", miss: "guessing", "last hit": "won", "last miss": "lost" },
    won: {},
    lost: {},
  },
});

/** What the player is told from the start, besides the pattern. Most games have none of it. */
interface Setting extends Spelling {
  readonly clue?: string;
  readonly quiz?: QuizPlace;
  /** In a spelling test, whose one guess is the whole word. */
  readonly spell?: true;
}

export interface Result {
  readonly outcome: "won" | "lost";
  readonly word: string;
  /** After the last word of a quiz. */
  readonly quiz?: QuizSummary;
}

export interface View extends Setting {
  /** The secret with `_` for each hidden letter. */
  readonly pattern: string;
  readonly triesLeft: number;
  /** In alphabetical order. */
  readonly guessed: readonly string[];
  /** Those of them that are not in the secret. */
  readonly missed: readonly string[];
  readonly tries: number;
  readonly state: StateOf<typeof roundMachine>;
  /** What the secret is written in. Letters of these scripts are guesses, as a-z always are. */
  readonly scripts: readonly string[];
  /** The places, from 0, where `_` is the secret's own character. Left out if there are none. */
  readonly underscores?: readonly number[];
}

interface State extends Omit<View, "triesLeft" | "underscores" | keyof Setting> {
  readonly setting: Setting;
  /** What the secret may still be: one word, unless the game is evil. */
  readonly family: readonly string[];
  /** The secret, once the game is over. */
  readonly word?: string;
}

export interface Guess {
  readonly type: "hit" | "miss";
  readonly letter: string;
}

export interface Hangman {
  options: Options;
  state: State;
  move: string;
  view: View;
  event:
    | Guess
    | { readonly type: "written"; readonly text: string }
    | { readonly type: "revealed"; readonly word: string }
    | Transition;
  result: Result;
}

export function isGuess(event: Hangman["event"]): event is Guess {
  return event.type === "hit" || event.type === "miss";
}

/** A view's pattern character by character, with undefined for each hidden letter. */
export function cellsOf({ pattern, underscores }: View): (string | undefined)[] {
  return graphemes(pattern).map((character, place) =>
    character === "_" && !underscores?.includes(place) ? undefined : character,
  );
}

const notALetter = refuse("Error: must be a-z");

function startingFamily(options: Options, random: Random): { pattern: string; family: string[] } {
  if (options.evil && options.words.length === 0) throw new InputError("The list has no words.");
  const word = options.evil ? random.pick(options.words) : options.word;
  const fault = secretFault(word);
  if (fault !== undefined) throw new InputError(fault);
  const pattern = shapeOf(word);
  const family = options.evil ? options.words.filter((each) => shapeOf(each) === pattern) : [word];
  return { pattern, family: family.map(protectUnderscores) };
}

/** The most words that share an answer to a guess. On a tie, those that give the least away. */
function largestFamily(state: State, letter: string): { pattern: string; family: string[] } {
  const families = groupedBy(
    state.family,
    (word) => revealLetter(letter, word, state.pattern, state.setting).pattern,
  );
  const hidden = (pattern: string) => pattern.split("_").length;
  let kept = { pattern: state.pattern, family: [] as string[] };
  for (const [pattern, family] of families) {
    const lead = family.length - kept.family.length || hidden(pattern) - hidden(kept.pattern);
    if (lead > 0) kept = { pattern, family };
  }
  return kept;
}

function ownUnderscores(pattern: string): Pick<View, "underscores"> {
  if (!pattern.includes(ownUnderscore)) return {};
  const underscores = graphemes(pattern).flatMap((character, place) =>
    character === ownUnderscore ? [place] : [],
  );
  return { underscores };
}

function settingOf(options: Options): Setting {
  if (options.evil) return spellingOf(options);
  const { clue, quiz, spell } = options;
  return {
    ...spellingOf(options),
    ...(clue && { clue }),
    ...(quiz && { quiz }),
    ...(spell && { spell }),
  };
}

function playAnswer(before: State, text: string): Played<Hangman> {
  const [secret = ""] = before.family;
  const word = restoreUnderscores(secret);
  const isRight = isSpelt(word, text);
  const events: Hangman["event"][] = [{ type: "written", text }];
  const state = fire(roundMachine, before.state, isRight ? "last hit" : "last miss", events);
  const marked = isRight ? { pattern: secret } : { missed: [text] };
  return {
    state: { ...before, ...marked, guessed: [text], state, word },
    events: [...events, { type: "revealed", word }],
  };
}

export const rules: Rules<Hangman> = {
  start(options, random) {
    const { pattern, family } = startingFamily(options, random);
    return {
      pattern,
      family,
      guessed: [],
      missed: [],
      tries: isSpellingTest(options) ? 1 : (options.tries ?? usualTries),
      state: roundMachine.start,
      scripts: scriptsOf(family),
      setting: settingOf(options),
    };
  },

  play(before, move, random) {
    const typed = rules.parseMove(move, before);
    if (typeof typed !== "string") return typed;
    if (before.setting.spell) return playAnswer(before, typed);
    const letter = letterOf(typed, before.setting) ?? typed;
    const script = scriptOf(letter);
    if (script !== latin && !before.scripts.includes(script)) return notALetter;
    if (before.guessed.includes(letter)) return refuse("You already guessed that!");

    const { pattern, family } = largestFamily(before, letter);
    const type = pattern === before.pattern ? "miss" : "hit";
    const guessed = [...before.guessed, letter].sort();
    const missed = type === "miss" ? [...before.missed, letter].sort() : before.missed;
    const last = finished(pattern) || missed.length >= before.tries;

    const events: Hangman["event"][] = [{ type, letter }];
    const state = fire(roundMachine, before.state, last ? `last ${type}` : type, events);
    const after = { ...before, pattern, family, guessed, missed, state };
    if (!last) return { state: after, events };
    const word = restoreUnderscores(random.pick(family));
    return { state: { ...after, word }, events: [...events, { type: "revealed", word }] };
  },

  view: ({ pattern, guessed, missed, tries, state, scripts, setting }) => ({
    pattern: restoreUnderscores(pattern),
    triesLeft: tries - missed.length,
    guessed,
    missed,
    tries,
    state,
    scripts,
    ...ownUnderscores(pattern),
    ...setting,
  }),

  toMove: () => 0,

  result({ state, word, setting }) {
    if (state === "guessing" || word === undefined) return undefined;
    const quiz = setting.quiz && summaryAfter(setting.quiz, word, state === "won");
    return { outcome: state, word, ...(quiz && { quiz }) };
  },

  parseMove(text, state) {
    if (state?.setting?.spell) return parseAnswer(text);
    const [character, another] = graphemes(text.trim());
    if (character === undefined || another !== undefined) return notALetter;
    // Whether a mark matters depends on the game, so the move keeps it.
    return letterOf(character, { exact: true }) ?? notALetter;
  },

  formatMove: (letter) => letter,
};
