import { InputError } from "../../../engine/input-error.ts";
import { itemAt } from "../../../engine/lists.ts";
import { count } from "../../../text/phrases.ts";
import { spellingOf } from "../rules/letters.ts";
import type { Fair, Options } from "../rules/options.ts";
import { type Entry, longestQuiz, missedAfter, type QuizPlace } from "../rules/quiz.ts";
import type { Result } from "../rules/rules.ts";
import { shapeOf } from "../rules/secret.ts";

/** What all the games of a quiz have in common. */
type Common = Pick<
  Fair,
  "tries" | "topic" | "mode" | "ownLetters" | "exact" | "spell" | "language"
>;

function quizGame(common: Common, entries: readonly Entry[], quiz: QuizPlace): Options {
  const entry = itemAt(entries, quiz.number - 1);
  // Only the solver needs the other words, and a spelling test has no hints.
  if (common.spell) return { ...common, ...entry, quiz, quizEntries: entries };
  const shape = shapeOf(entry.word);
  const words = entries.map(({ word }) => word).filter((word) => shapeOf(word) === shape);
  return { ...common, ...entry, words, quiz, quizEntries: entries };
}

export function startQuiz(common: Common, entries: readonly Entry[], retry = false): Options {
  return quizGame(common, entries, { number: 1, of: entries.length, missed: [], retry });
}

export function checkQuizLength(length: number): void {
  if (length <= longestQuiz) return;
  throw new InputError(
    `The list has ${count(length, "word")}, and a quiz has a limit of ${count(longestQuiz, "word")}.`,
  );
}

/**
 * The game after one of a quiz: the next word, or the first of the missed ones. A word that was
 * left unfinished is missed. Undefined once a run has had no miss, and after any other game.
 */
export function continueQuiz(last: Options, result: Result | undefined): Options | undefined {
  if (last.evil || !last.quiz || !last.quizEntries) return undefined;
  const { quiz, quizEntries: entries, tries, topic, mode, spell, language } = last;
  const common = {
    tries,
    topic,
    mode,
    ...spellingOf(last),
    ...(spell && { spell }),
    ...(language && { language }),
  };
  const missed = missedAfter(quiz, last.word, result?.outcome === "won");
  if (quiz.number < entries.length) {
    return quizGame(common, entries, { ...quiz, number: quiz.number + 1, missed });
  }
  const again = entries.filter(({ word }) => missed.includes(word));
  return again.length > 0 ? startQuiz(common, again, true) : undefined;
}
