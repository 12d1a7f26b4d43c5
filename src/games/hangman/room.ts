import * as v from "valibot";
import type { RoomRules } from "../../contract/room.ts";
import { InputError } from "../../engine/input-error.ts";
import { seededRandom } from "../../engine/random.ts";
import { checked, shortText, transitionSchema, wholeNumber } from "../../text/checked.ts";
import { count } from "../../text/phrases.ts";
import { flags } from "./manifest.ts";
import { mostTries } from "./rules/choices.ts";
import { blanked } from "./rules/clue.ts";
import { longestClue } from "./rules/quiz.ts";
import { cellsOf, type Hangman, roundMachine, rules } from "./rules/rules.ts";

const letters = v.pipe(v.array(shortText(32)), v.maxLength(200));

const viewSchema = v.object({
  pattern: shortText(800),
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
});

const eventSchema = v.variant("type", [
  v.object({ type: v.picklist(["hit", "miss"]), letter: shortText(32) }),
  v.object({ type: v.literal("revealed"), word: shortText(800) }),
  transitionSchema(),
]);

/** Stands in the options that players get, which must have some word. */
const noSecret = "x";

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
  },
  seats({ evil, quiz, spell }) {
    if (evil)
      throw new InputError("In a room everyone has the same secret, so it cannot be --evil.");
    if (quiz || spell)
      throw new InputError(
        "A room plays no --quiz or --spell. With --words alone, each round is a word of your list.",
      );
    return { least: 1, most: 50 };
  },
  hostKnows: (chosen) => chosen["two-player"] === true,
  // The host's list holds the secrets of later rounds.
  prepare(options) {
    if (options.evil) return options;
    const { clue, word } = options;
    return {
      ...options,
      words: [],
      ...(clue && { clue: blanked(clue, word).slice(0, longestClue) }),
    };
  },
  play: {
    kind: "secret",
    publicOptions: ({ tries, topic }) => ({
      word: noSecret,
      ...(tries && { tries }),
      ...(topic && { topic }),
    }),
    conceal(shown) {
      if (shown.view.state !== "lost") return shown;
      return { view: shown.view, events: shown.events.filter(({ type }) => type !== "revealed") };
    },
    checkView: (view) => checked(viewSchema, view),
    checkEvent: (event) => checked(eventSchema, event),
  },
  progress({ view, options }) {
    const hidden = (shown: Hangman["view"]) =>
      cellsOf(shown).filter((cell) => cell === undefined).length;
    const atFirst = hidden(rules.view(rules.start(options, seededRandom(""))));
    const note =
      view.state === "lost" ? "out of tries" : count(view.missed.length, "miss", "misses");
    return { done: 1 - hidden(view) / atFirst, lead: -view.missed.length, note };
  },
  placing({ view }, _seat, seconds) {
    if (view.state !== "won") return { note: "out of tries" };
    const misses = view.missed.length;
    return {
      merit: [-misses, -seconds],
      note: `${count(misses, "miss", "misses")}, ${seconds.toFixed(1)} s`,
    };
  },
  reveal: (options) => (options.evil ? "" : `The word was: ${options.word}`),
};
