import type { Host } from "../../../contract/host.ts";
import type { LetterKey, WordTile } from "../board.ts";
import type { Review } from "../bots/review.ts";
import type { Difference } from "../difference.ts";
import { shownClue } from "../rules/clue.ts";
import type { Guess, Hangman, Result, View } from "../rules/rules.ts";

export type Intent =
  | { readonly type: "guess"; readonly letter: string }
  | { readonly type: "hint" }
  /** A spelling test's answer as it now stands. */
  | { readonly type: "write"; readonly text: string }
  | { readonly type: "check" }
  /** Another glimpse of the word, after which the answer begins again. */
  | { readonly type: "look" };

interface Round {
  /** Its clue does not give the word away. */
  readonly view: View;
  /** In a room there is none until everyone has finished, so `view.state` says whether it is over. */
  readonly result: Result | undefined;
  /** What follows the result, as on a button. */
  readonly next: string;
  /** Whether others share the round, so that this player does not lead on to the next. */
  readonly inRoom: boolean;
}

export type Remark =
  | { readonly kind: "refused"; readonly text: string }
  | { readonly kind: "thinking" }
  | { readonly kind: "hint"; readonly letter: string; readonly note: string };

export interface GuessingModel extends Round {
  readonly kind: "guessing";
  /** What is known of the secret: `animals`, `5 letters`. */
  readonly caption: readonly string[];
  /** Whether a player chose the secret. */
  readonly given: boolean;
  readonly tiles: readonly WordTile[];
  readonly keys: readonly LetterKey[];
  /** Whether some letters must be typed, since they have no key. */
  readonly needsTyping: boolean;
  readonly latest: Guess | undefined;
  /** Stands in place of the news of the last guess, until the next. */
  readonly remark: Remark | undefined;
  readonly review: Review | undefined;
}

/** What a voice says, and must never be shown. */
export interface Dictation {
  readonly word: string;
  /** The clue, if it is a sentence with the word in it. */
  readonly sentence: string | undefined;
  /** A tag such as `fr`, if the list's language is known. */
  readonly language: string | undefined;
}

export interface SpellingModel extends Round {
  readonly kind: "spelling";
  /** Until the answer is given. */
  readonly dictation: Dictation | undefined;
  /** The word, for as long as it may be seen. */
  readonly glimpse: string | undefined;
  readonly draft: string;
  /** The characters to offer as keys, or none if they could not write the word. */
  readonly keys: readonly string[];
  readonly refusal: string | undefined;
  readonly difference: Difference | undefined;
}

export type Model = GuessingModel | SpellingModel;

function nextStep({ view, result }: Host<Hangman>): string {
  if (!result?.quiz) return "Next word";
  if (result.quiz.missed.length === 0) return "Start again";
  return view.spell ? "Practise the missed" : "Retry the missed";
}

export function roundOf(host: Host<Hangman>): Round {
  const { options, view, result, room } = host;
  const clue = shownClue(options, view);
  return {
    view: clue ? { ...view, clue } : view,
    result,
    next: nextStep(host),
    inRoom: room !== undefined,
  };
}
