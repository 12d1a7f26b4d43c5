// What the flags offer. This file imports nothing, since every start of coinop loads it.

export const usualTries = 6;
export const mostTries = 26;

export const difficulties = ["easy", "normal", "hard"] as const;
export const languages = ["en", "es", "fr"] as const;
export const languageNames = { en: "English", es: "Spanish", fr: "French" };

export const categories = [
  "animals",
  "children",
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
export type Category = (typeof categories)[number];
