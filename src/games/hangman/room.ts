import * as v from "valibot";
import type { FlagValues } from "../../contract/flags.ts";
import type { Placing, RoomRules } from "../../contract/room.ts";
import { InputError } from "../../engine/input-error.ts";
import { seededRandom } from "../../engine/random.ts";
import { checked, shortText, transitionSchema, wholeNumber } from "../../text/checked.ts";
import { baseName } from "../../text/paths.ts";
import { count } from "../../text/phrases.ts";
import { flags } from "./manifest.ts";
import { languageNames, mostTries } from "./rules/choices.ts";
import { blanked } from "./rules/clue.ts";
import { isSpellingTest } from "./rules/options.ts";
import { longestClue, longestQuiz } from "./rules/quiz.ts";
import { cellsOf, type Hangman, roundMachine, rules } from "./rules/rules.ts";

const secret = shortText(800);
/** In a spelling test, the one guess is a whole word. */
const letters = v.pipe(v.array(secret), v.maxLength(200));
const ordinal = wholeNumber(1, longestQuiz);

const viewSchema = v.object({
  pattern: secret,
  triesLeft: wholeNumber(0, mostTries),
  guessed: letters,
  missed: letters,
  tries: wholeNumber(1, mostTries),
  state: v.picklist(roundMachine.states),
  scripts: letters,
  underscores: v.exactOptional(v.pipe(v.array(wholeNumber(0, 100)), v.maxLength(100))),
  ownLetters: v.exactOptional(v.pipe(v.string(), v.regex(/^\p{L}{1,1000}$/u))),
  exact: v.exactOptional(v.literal(true)),
  clue: v.exactOptional(shortText(1000)),
  spell: v.exactOptional(v.literal(true)),
  quiz: v.exactOptional(
    v.object({
      number: ordinal,
      of: ordinal,
      missed: v.pipe(v.array(secret), v.maxLength(longestQuiz)),
      retry: v.boolean(),
    }),
  ),
});

const eventSchema = v.variant("type", [
  v.object({ type: v.picklist(["hit", "miss"]), letter: shortText(32) }),
  v.object({ type: v.literal("revealed"), word: secret }),
  v.object({ type: v.literal("written"), text: secret }),
  transitionSchema(),
]);

/** Stands in the options that players get, which must have some word. */
const noSecret = "x";

/** In a quiz or a test a word earns a point, and the places go by the words right so far. */
function placingInSeries({ state, quiz }: Hangman["view"]): Placing | undefined {
  if (!quiz) return undefined;
  const points = state === "won" ? 1 : 0;
  const right = quiz.number - 1 - quiz.missed.length + points;
  const answer = { won: "right", lost: "missed", guessing: "no answer" }[state];
  const note = `${answer}, ${right} of ${quiz.number}`;
  return right > 0 ? { merit: [right], points, note } : { note };
}

function summary({ spell, quiz, words, category, language, difficulty, ...chosen }: FlagValues) {
  if (chosen["two-player"]) return ["you type each secret"];
  return [
    (spell && "a spelling test") || (quiz && "a quiz") || "one word a round",
    words === undefined ? category?.toString() : baseName(String(words)).replace(/\.txt$/, ""),
    language !== "en" && languageNames[language as keyof typeof languageNames],
    difficulty?.toString(),
  ];
}

export const room: RoomRules<Hangman> = {
  menu: {
    "two-player": {
      ...flags["two-player"],
      menu: {
        label: "Secret",
        values: ["off", "on"],
        names: { off: "from the list", on: "I type it" },
        note: "If you type the secret, you watch the others guess it.",
      },
    },
    category: flags.category,
    language: flags.language,
    difficulty: flags.difficulty,
    words: flags.words,
    tries: flags.tries,
    quiz: flags.quiz,
    spell: flags.spell,
  },
  summary,
  seats({ evil }) {
    if (evil)
      throw new InputError("In a room everyone has the same secret, so it cannot be --evil.");
    return { least: 1, most: 50 };
  },
  hostKnows: (chosen) => chosen["two-player"] === true,
  // The host's list holds the secrets of later rounds.
  prepare(options) {
    if (options.evil) return options;
    const { quizEntries: _, ...round } = options;
    const { clue, word, spell } = round;
    return {
      ...round,
      words: [],
      // A spelling test's voice reads the clue whole.
      ...(clue && !spell && { clue: blanked(clue, word).slice(0, longestClue) }),
    };
  },
  series: {
    place(options) {
      const quiz = options.evil ? undefined : options.quiz;
      return quiz && { number: quiz.number, of: quiz.of };
    },
    forPlayer(options, results) {
      if (options.evil || !options.quiz) return options;
      const right = results.filter(({ outcome }) => outcome === "won").map(({ word }) => word);
      const missed = options.quiz.missed.filter((word) => !right.includes(word));
      return { ...options, quiz: { ...options.quiz, missed } };
    },
  },
  play: {
    kind: "secret",
    publicOptions(options) {
      // The player's own device must say or show the word whose turn it is.
      if (isSpellingTest(options)) return options;
      const { tries, topic } = options;
      return { word: noSecret, ...(tries && { tries }), ...(topic && { topic }) };
    },
    conceal(shown) {
      if (shown.view.state !== "lost" || shown.view.spell) return shown;
      return { view: shown.view, events: shown.events.filter(({ type }) => type !== "revealed") };
    },
    checkView: (view) => checked(viewSchema, view),
    checkEvent: (event) => checked(eventSchema, event),
  },
  isRace: (options) => !isSpellingTest(options),
  progress({ view, options, over }) {
    if (view.spell) return { done: Number(over), lead: 0, note: over ? "written" : "writing" };
    const hidden = (shown: Hangman["view"]) =>
      cellsOf(shown).filter((cell) => cell === undefined).length;
    const atFirst = hidden(rules.view(rules.start(options, seededRandom(""))));
    const note =
      view.state === "lost" ? "out of tries" : count(view.missed.length, "miss", "misses");
    return { done: 1 - hidden(view) / atFirst, lead: -view.missed.length, note };
  },
  placing({ view }, _seat, seconds) {
    const inSeries = placingInSeries(view);
    if (inSeries) return inSeries;
    if (view.state !== "won") return { note: "out of tries" };
    const misses = view.missed.length;
    return {
      merit: [-misses, -seconds],
      note: `${count(misses, "miss", "misses")}, ${seconds.toFixed(1)} s`,
    };
  },
  played: (options) => [options.mode, !options.evil && options.word].filter(Boolean).join(": "),
  reveal: (options) => (options.evil ? "" : `The word was: ${options.word}`),
};
