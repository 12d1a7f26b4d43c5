import type { Flags, ValuesOf } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";

export const flags = {
  file: {
    kind: "argument",
    value: "FILE|FOLDER|-",
    path: true,
    material: true,
    about: "your own text, a folder of texts, or - for a pipe",
    excludes: ["text", "words", "count", "drill", "mode"],
  },
  text: {
    kind: "text",
    value: "TEXT",
    material: true,
    about: "type this text",
    excludes: ["words", "count", "drill", "mode"],
  },
  count: {
    kind: "integer",
    value: "WORDS",
    least: 1,
    most: 10_000,
    about: "type this many words",
    excludes: ["time"],
  },
  time: {
    kind: "integer",
    value: "SECONDS",
    least: 1,
    most: 86_400,
    about: "type against the clock",
  },
  from: {
    kind: "integer",
    value: "PERCENT",
    least: 0,
    most: 99,
    about: "open a long text here, not at its bookmark",
  },
  drill: { kind: "switch", about: "practise your weakest keys" },
  code: {
    kind: "switch",
    about: "type code: its lines are kept, with Enter and without indents",
    excludes: ["words", "count", "drill"],
  },
  // --time and --code also qualify a file. A remembered mode must give way to one instead.
  mode: {
    kind: "text",
    value: "MODE",
    about: 'passage, "time 30", "count 25", drill or code',
    excludes: ["time", "count", "drill", "code"],
    menu: {
      label: "Mode",
      values: [
        "",
        "passage",
        "time 15",
        "time 30",
        "time 60",
        "count 25",
        "count 50",
        "drill",
        "code",
      ],
      unset: "as last time",
    },
  },
  words: { kind: "path", value: "FILE", material: true, about: "draw the words from your list" },
  language: {
    kind: "choice",
    value: "CODE",
    choices: ["en", "es", "fr"],
    fallback: "en",
    about: "the language of the words",
  },
  list: {
    kind: "choice",
    value: "SIZE",
    choices: ["small", "medium", "large"],
    fallback: "small",
    about: "200 common words, or thousands",
  },
  punctuation: { kind: "switch", about: "add capitals and punctuation to the words" },
  numbers: { kind: "switch", about: "add numbers to the words" },
  layout: {
    kind: "choice",
    value: "WHERE",
    choices: ["beneath", "over"],
    fallback: "beneath",
    about: "where your copy goes",
    menu: { label: "Layout", values: ["", "beneath", "over"], unset: "as last time" },
  },
  pace: {
    kind: "text",
    value: "WPM|best",
    about: "race a ghost caret, at a set speed or as in your best run",
  },
  lazy: { kind: "switch", about: "accents are optional" },
  "stop-on-error": { kind: "switch", about: "a wrong key counts but does not advance" },
  "sudden-death": { kind: "switch", about: "a wrong key ends the round" },
  keyboard: {
    kind: "choice",
    value: "NAME",
    choices: ["qwerty", "qwertz", "azerty", "dvorak", "colemak"],
    fallback: "qwerty",
    about: "the layout of the heat map in the statistics",
    statistics: true,
  },
} as const satisfies Flags;

export type Values = ValuesOf<typeof flags>;

export const manifest: Manifest = {
  name: "typing",
  about: "Type faster: passages, time trials, drills, your books",
  flags,
  examples: [
    ["", "a passage, or the mode that you last chose"],
    ["--time 30 --punctuation", "thirty seconds of common words"],
    ["--drill", "words that lean on your weakest keys"],
    ["book.txt", "a long text, from where you left off"],
    ["--code main.c", "code, line by line"],
    ["--count 50 --pace best", "race your best run"],
  ],
  daily: true,
  readsPipe: true,
};
