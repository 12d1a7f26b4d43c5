import type { Flags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";
import {
  categories,
  difficulties,
  languageNames,
  languages,
  mostTries,
  usualTries,
} from "./rules/choices.ts";

const kindsOfRound = ["quiz", "spell", "two-player"];

export const flags = {
  word: {
    kind: "text",
    value: "WORD",
    material: true,
    about: "the first game's secret, a word or a phrase",
    excludes: ["evil", "length", "difficulty", "two-player"],
  },
  words: {
    kind: "path",
    value: "FILE",
    material: true,
    about: "your own list, one word or phrase a line",
    excludes: ["category", "language"],
    outdates: ["length", "difficulty", "evil", ...kindsOfRound],
    menu: {
      label: "Word list",
      values: [""],
      unset: "built in",
      endings: [".txt", ".csv", ".tsv", ".json", ".dic"],
      note: "A file with one word or phrase a line. A second column is the word's clue.",
    },
  },
  quiz: {
    kind: "switch",
    about: "each word of your list or a category once, with its clue, and then a summary",
    excludes: ["word", "evil", "two-player"],
    menu: { label: "Quiz", values: ["off", "on"] },
  },
  spell: {
    kind: "switch",
    about: "a spelling test: hear or glimpse each word of your list, and write it whole",
    excludes: ["word", "evil", "two-player", "quiz"],
    menu: { label: "Spelling test", values: ["off", "on"] },
  },
  category: {
    kind: "choice",
    value: "NAME",
    choices: categories,
    about: "words on one topic",
    outdates: ["length", ...kindsOfRound],
    menu: { label: "Category", values: ["", ...categories], unset: "any word" },
  },
  language: {
    kind: "choice",
    value: "CODE",
    choices: languages,
    fallback: "en",
    about: "the language of the built-in words",
    outdates: kindsOfRound,
    menu: { label: "Language", values: languages, names: languageNames },
  },
  length: { kind: "text", value: "N|MIN-MAX", about: "how many letters the secret has" },
  difficulty: {
    kind: "choice",
    value: "LEVEL",
    choices: difficulties,
    about: "easy gives words that a child knows, and hard gives words with rare letters",
    menu: { label: "Difficulty", values: ["", ...difficulties], unset: "mixed" },
  },
  tries: {
    kind: "integer",
    value: "N",
    least: 1,
    most: mostTries,
    fallback: usualTries,
    about: "how many misses lose the game",
    menu: { label: "Tries", values: ["4", "6", "8", "10", "12", "16"] },
  },
  "exact-letters": {
    kind: "switch",
    about: "a letter with an accent or another mark is a letter of its own",
  },
  evil: {
    kind: "switch",
    about: "the secret dodges your guesses, but never lies",
    excludes: ["difficulty"],
    menu: { label: "Evil", values: ["off", "on"] },
  },
  "two-player": {
    kind: "switch",
    about: "one player types the secret unseen, the other guesses",
    excludes: ["evil", "length", "difficulty"],
    menu: { label: "Two-player", values: ["off", "on"] },
  },
} as const satisfies Flags;

export const manifest: Manifest = {
  name: "hangman",
  about: "Guess the word, or practise your spellings",
  flags,
  examples: [
    ["", "a familiar English word, and six tries"],
    ["--category animals --difficulty hard", "one of the harder animals"],
    ["--category children --tries 10", "a gentle game for a young child"],
    ["--category animals --quiz", "every animal once, and then the missed ones again"],
    ["--category children --length 3 --spell", "a spelling test of short words"],
    ["--language es --length 5-8", "a Spanish word of five to eight letters"],
    ["--evil --tries 12", "against a word that dodges"],
    ["--two-player", "a friend types the secret"],
  ],
  arenaExample: ["--bot best --all", "the solver against every word of the list"],
  opens: [
    { label: "Play hangman with its words", flag: "words" },
    { label: "Run it as a hangman quiz", flag: "words", also: { quiz: true } },
    { label: "Run it as a spelling test", flag: "words", also: { spell: true } },
  ],
  daily: true,
  forBeginners: { category: "children" },
  preview: "hangman/preview",
};
