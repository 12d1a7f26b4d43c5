/** What a colour means. A theme says which colour that is. */
export const tones = [
  "plain",
  "muted",
  "accent",
  "good",
  "bad",
  "warning",
  "red",
  "green",
  "yellow",
  "blue",
  "magenta",
  "cyan",
] as const;
export type Tone = (typeof tones)[number];

export const toneMask = 15;

/** At most one tone and any attributes, joined by `|`: `Style.bad | Style.underline`. */
export type Style = number;

export const Style = {
  plain: 0,
  muted: 1,
  accent: 2,
  good: 3,
  bad: 4,
  warning: 5,
  // Hues that mean nothing, for art.
  red: 6,
  green: 7,
  yellow: 8,
  blue: 9,
  magenta: 10,
  cyan: 11,

  bold: 16,
  underline: 32,
  inverse: 64,
  /** The user's own characters, which `--ascii` must not redraw as art. */
  verbatim: 128,
} as const satisfies Record<Tone, Style> & Record<string, Style>;
