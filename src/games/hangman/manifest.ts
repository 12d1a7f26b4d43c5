import type { Flags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";

export const usualTries = 6;
export const mostTries = 26;

export const difficulties = ["easy", "normal", "hard"] as const;
const languages = ["en", "es", "fr"] as const;

const categories = [
  "animals",
  "countries",
  "food",
  "home",
  "jobs",
  "music",
  "nature",
  "phrases",
  "programming",
  "space",
  "sports",
] as const;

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
  },
  category: {
    kind: "choice",
    value: "NAME",
    choices: categories,
    about: "words on one topic",
    menu: { label: "Category", values: ["", ...categories], unset: "any word" },
  },
  language: {
    kind: "choice",
    value: "CODE",
    choices: languages,
    fallback: "en",
    about: "the language of the built-in words",
    menu: { label: "Language", values: languages },
  },
  length: { kind: "text", value: "N|MIN-MAX", about: "how many letters the secret has" },
  difficulty: {
    kind: "choice",
    value: "LEVEL",
    choices: difficulties,
    about: "a third of the list, by how likely a guess is to hit",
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
  about: "Guess the word before the figure is whole",
  flags,
  examples: [
    ["", "a familiar English word, and six tries"],
    ["--category animals --difficulty hard", "one of the harder animals"],
    ["--language es --length 5-8", "a Spanish word of five to eight letters"],
    ["--evil --tries 12", "against a word that dodges"],
    ["--two-player", "a friend types the secret"],
  ],
  arenaExample: ["--bot best --all", "the solver against every word of the list"],
  daily: true,
};
