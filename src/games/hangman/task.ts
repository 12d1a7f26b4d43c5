import { type TaskRules, verdictOnGame } from "../../contract/task.ts";
import { count } from "../../text/phrases.ts";
import { isSpellingTest } from "./rules/options.ts";
import type { Hangman } from "./rules/rules.ts";
import type { Values } from "./words/word-source.ts";

export const task: TaskRules<Hangman, Values> = {
  refused: { "two-player": "The pupil would choose the word." },
  essence: (options) => [
    options.evil ? options.words : options.word,
    options.tries,
    options.ownLetters,
    options.exact,
    isSpellingTest(options),
  ],
  describe(options, { category }) {
    if (options.evil || !options.quiz) {
      const title = `${options.evil ? "Evil hangman" : "Hangman"}${category ? `: ${category}` : ""}`;
      return { title, goal: "Find the word without a hint." };
    }
    const { of: rounds } = options.quiz;
    const [title, how] = options.spell
      ? ["Spelling test", "right the first time"]
      : ["Word quiz", "found the first time, without a hint"];
    const goal = `A point for each word that is ${how}.`;
    return { title: `${title} of ${count(rounds, "word")}`, goal, rounds };
  },
  judge(match, { outcome, word, quiz }) {
    const { options, state } = match;
    if (isSpellingTest(options)) {
      const earns = outcome === "won";
      const said = earns ? word : `${state.guessed.join("")} for ${word}`;
      return { earns, completes: quiz?.missed.length === 0, said, figures: {} };
    }
    const verdict = verdictOnGame(match, outcome, { misses: state.missed.length });
    const isQuiz = !options.evil && options.quiz !== undefined;
    const completes = isQuiz ? quiz?.missed.length === 0 : verdict.completes;
    return { ...verdict, completes, said: `${word}: ${verdict.said}` };
  },
  encounters({ options, state, result }) {
    if (options.evil || !options.quiz || options.quiz.retry) return [];
    const instead = options.spell && state.guessed.join("");
    return [{ kind: "word", text: options.word, missed: result?.outcome !== "won", instead }];
  },
};
