import type { Flags, ValuesOf } from "./flags.ts";

export const themeNames = ["default", "dark", "light", "colour-blind", "mono"] as const;
export type ThemeName = (typeof themeNames)[number];

/** How things look, wherever there is something to show. */
export const lookFlags = {
  theme: {
    kind: "choice",
    value: "NAME",
    choices: themeNames,
    fallback: "default",
    about: "the colours",
  },
  ascii: { kind: "switch", about: "draw with ASCII characters only" },
  "no-animation": { kind: "switch", about: "show no animations" },
  plain: { kind: "switch", about: "print plain lines instead of using the full screen" },
  spoken: { kind: "switch", about: "short sentences for a screen reader, with no drawings" },
} as const satisfies Flags;

/** Flags that every game takes and that the settings may give a default. */
export const settableFlags = {
  ...lookFlags,
  inspect: { kind: "switch", about: "show the game's state machines as it is played" },
  "no-save": { kind: "switch", about: "keep nothing: no history, save or replay" },
  "ctrl-h": { kind: "switch", about: "your Backspace key sends Ctrl+H" },
  encoding: { kind: "text", value: "NAME", about: "the encoding of your files, if not UTF-8" },
} as const satisfies Flags;

/** For every command that reads or writes records. */
export const playerFlag = {
  as: { kind: "text", value: "NAME", about: "the player, if not the current one" },
} as const satisfies Flags;

/** Flags that every game takes. */
export const commonFlags = {
  seed: {
    kind: "text",
    value: "TEXT",
    about: "the same seed gives the same game",
    excludes: ["daily"],
  },
  daily: { kind: "switch", about: "today's game, the same for everyone" },
  json: {
    kind: "switch",
    about: "for programs: read a move on each line, and print JSON lines",
    excludes: ["plain", "spoken"],
  },
  record: { kind: "path", value: "FILE", about: "write a replay" },
  ...playerFlag,
  ...settableFlags,
} as const satisfies Flags;

export type CommonValues = ValuesOf<typeof commonFlags>;
