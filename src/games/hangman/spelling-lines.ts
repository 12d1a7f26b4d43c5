// A spelling test in plain and spoken mode.
import { distance } from "fastest-levenshtein";
import type { Lines } from "../../contract/lines.ts";
import { type Difference, differenceOf, type Marked, runsOf } from "./difference.ts";
import { shownClue } from "./rules/clue.ts";
import { isSpellingTest } from "./rules/options.ts";
import type { Hangman } from "./rules/rules.ts";
import { glimpseMilliseconds } from "./rules/spelling-test.ts";
import { quizProgress, quizSummary } from "./wording.ts";

function bracketed(characters: readonly Marked[]): string {
  return runsOf(characters)
    .map(({ text, differs }) => (differs ? `[${text}]` : text))
    .join("");
}

/** Both spellings stand whole too, since brackets make a word hard to read. */
export function plainDifference({ written, right }: Difference): string[] {
  const row = (characters: readonly Marked[]) =>
    `${characters.map(({ text }) => text).join("")}   ${bracketed(characters)}`;
  return [`You wrote:   ${row(written)}`, `The word is: ${row(right)}`];
}

/** Hangman's lines, with a spelling test's in their place whenever the round is one. */
export function withSpellingTest(
  usual: Lines<Hangman>,
  told: (difference: Difference) => string[],
): Lines<Hangman> {
  return {
    ...usual,
    opening(position) {
      const { options, view } = position;
      if (!view.spell) return usual.opening(position);
      const { quiz } = view;
      const clue = shownClue(options, view);
      const instructions = "Write each word whole. Type a question mark to be given it again.";
      return [
        ...(quiz && (quiz.number > 1 || quiz.retry) ? [] : [instructions]),
        ...(quiz ? [`${quizProgress(quiz)}.`] : []),
        ...(clue ? [`Clue: ${clue}`] : []),
      ];
    },
    glimpse: ({ options }) =>
      isSpellingTest(options)
        ? { text: `Spell: ${options.word}`, milliseconds: glimpseMilliseconds }
        : undefined,
    prompt: (position) => (position.view.spell ? "Your spelling: " : usual.prompt(position)),
    // "quit" is also a word to learn, and a likely way to misspell "quite".
    isMove: ({ options }, line) =>
      isSpellingTest(options) && distance(options.word.toLowerCase(), line) <= 1,
    after(position, events) {
      const { options, view } = position;
      if (!isSpellingTest(options)) return usual.after(position, events);
      if (view.state === "won") return ["Right!"];
      return view.guessed.flatMap((answer) => [
        "Not quite.",
        ...told(differenceOf(answer, options.word)),
      ]);
    },
    ending: (position, result, events) =>
      position.view.spell
        ? quizSummary(result, position.view)
        : (usual.ending?.(position, result, events) ?? []),
  };
}
