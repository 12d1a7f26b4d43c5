import * as v from "valibot";
import { checked } from "../../../text/checked.ts";
import { printable } from "../../../text/printable.ts";
import { mostTries } from "./choices.ts";
import { isPlainWord, type Spelling } from "./letters.ts";
import { type Entry, longestClue, longestQuiz, type QuizPlace } from "./quiz.ts";
import { secretFault } from "./secret.ts";

interface Shared extends Spelling {
  /** 1 to 26. Six if left out. */
  readonly tries?: number;
  /** What the player is told of the secret: `animals`, `Spanish`. */
  readonly topic?: string;
  /** The label under which bests are kept. */
  readonly mode?: string;
}

export interface Fair extends Shared {
  readonly evil?: false;
  readonly word: string;
  /** The list that the solver knows. It need not hold the secret. */
  readonly words?: readonly string[];
  /** Whether a player chose the secret, so that the game sets no record. */
  readonly given?: boolean;
  /** Shown beside the secret from the start. */
  readonly clue?: string;
  /** Whether the word is to be written whole, as in a spelling test. */
  readonly spell?: true;
  /** For the voice of a spelling test: a tag such as `fr`. */
  readonly language?: string;
  readonly quiz?: QuizPlace;
  /** All the words of this run through a quiz, in order, so that a resumed game can go on. */
  readonly quizEntries?: readonly Entry[];
}

interface Evil extends Shared {
  readonly evil: true;
  /** The words to dodge among. If their shapes differ, one shape is drawn. */
  readonly words: readonly string[];
}

export type Options = Fair | Evil;

export function isSpellingTest(options: Options): options is Fair & { spell: true } {
  return !options.evil && options.spell === true;
}

export const languageTag = /^[a-z]{2,3}(?:-[a-z\d]{2,8}){0,3}$/i;

function isSecret(text: string): boolean {
  return secretFault(text) === undefined && (isPlainWord(text) || printable(text) === text);
}

function optionsSchema() {
  const secret = v.pipe(
    v.string(),
    v.check(isSecret, "a secret is up to 100 printable characters, with a letter among them"),
  );
  const label = v.exactOptional(v.pipe(v.string(), v.maxLength(255), v.transform(printable)));
  const clue = v.exactOptional(
    v.pipe(v.string(), v.maxLength(longestClue), v.transform(printable)),
  );
  const ordinal = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(longestQuiz));
  const quiz = v.object({
    number: ordinal,
    of: ordinal,
    missed: v.pipe(v.array(secret), v.maxLength(longestQuiz)),
    retry: v.boolean(),
  });
  const entries = v.pipe(v.array(v.object({ word: secret, clue })), v.maxLength(longestQuiz));
  const shared = {
    ownLetters: v.exactOptional(v.pipe(v.string(), v.regex(/^\p{L}{1,1000}$/u))),
    exact: v.exactOptional(v.literal(true)),
    tries: v.exactOptional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(mostTries))),
    topic: label,
    mode: label,
  };
  return v.variant("evil", [
    v.object({ ...shared, evil: v.literal(true), words: v.pipe(v.array(secret), v.nonEmpty()) }),
    v.object({
      ...shared,
      evil: v.optional(v.literal(false)),
      word: secret,
      words: v.exactOptional(v.array(secret)),
      given: v.exactOptional(v.boolean()),
      clue,
      spell: v.exactOptional(v.literal(true)),
      language: v.exactOptional(v.pipe(v.string(), v.regex(languageTag))),
      quiz: v.exactOptional(quiz),
      quizEntries: v.exactOptional(entries),
    }),
  ]);
}

export function checkOptions(options: unknown): Options {
  return checked<Options>(optionsSchema(), options);
}
