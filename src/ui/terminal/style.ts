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
  "orange",
  "brown",
  "pink",
  "white",
  "black",
  "grey",
  "silver",
  "darkGreen",
  "navy",
  "gold",
  "peach",
  "purple",
  "sky",
  "lime",
] as const;
export type Tone = (typeof tones)[number];

export const toneMask = 31;
const backgroundShift = 9;

/**
 * At most one tone, one background and any attributes, joined by `|`:
 * `Style.white | on(Style.navy) | Style.bold`.
 */
export type Style = number;

export const Style = {
  plain: 0,
  muted: 1,
  accent: 2,
  good: 3,
  bad: 4,
  warning: 5,
  // Hues that mean nothing, and can be read as text in every theme.
  red: 6,
  green: 7,
  yellow: 8,
  blue: 9,
  magenta: 10,
  cyan: 11,
  // Hues for pictures. As text, they need a background of their own.
  orange: 12,
  brown: 13,
  pink: 14,
  white: 15,
  black: 16,
  grey: 17,
  silver: 18,
  darkGreen: 19,
  navy: 20,
  gold: 21,
  peach: 22,
  purple: 23,
  sky: 24,
  lime: 25,

  bold: 32,
  underline: 64,
  inverse: 128,
  /** The user's own characters, which `--ascii` must not redraw as art. */
  verbatim: 256,
} as const satisfies Record<Tone, Style> & Record<string, Style>;

/** A tone as a background. It does not show where there is no colour. */
export function on(tone: Style): Style {
  return (tone & toneMask) << backgroundShift;
}

/** The tone behind a style, which is `Style.plain` if it has none. */
export function backgroundOf(style: Style): Style {
  return style >> backgroundShift;
}
