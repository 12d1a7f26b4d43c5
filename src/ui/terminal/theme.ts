import type { ThemeName } from "../../contract/common-flags.ts";
import { backgroundOf, Style, type Tone, toneMask, tones } from "./style.ts";

/** SGR parameters. `page` sets a background; without it the terminal keeps its own. */
export type Palette = Partial<Record<Tone | "page", string>>;

/** How many colours a terminal has. */
export type Colours = "none" | "basic" | "extended";

function extended(indexes: Partial<Record<Tone, number>>): Palette {
  return Object.fromEntries(
    Object.entries(indexes).map(([tone, index]) => [tone, `38;5;${index}`]),
  );
}

const basic: Palette = {
  muted: "2",
  accent: "36",
  good: "32",
  bad: "31",
  warning: "35",
  red: "31",
  green: "32",
  yellow: "33",
  blue: "94",
  magenta: "35",
  cyan: "36",
  orange: "91",
  brown: "33",
  pink: "95",
  white: "97",
  black: "30",
  grey: "90",
  silver: "37",
  darkGreen: "32",
  navy: "34",
  gold: "93",
  peach: "93",
  purple: "35",
  sky: "96",
  lime: "92",
};

const pictureHues = extended({
  orange: 208,
  brown: 130,
  pink: 211,
  white: 255,
  black: 16,
  grey: 243,
  silver: 250,
  darkGreen: 28,
  navy: 25,
  gold: 220,
  peach: 223,
  purple: 98,
  sky: 117,
  lime: 112,
});

// Middle tones, which stand out from black and from white alike.
const middle = extended({
  muted: 244,
  accent: 32,
  warning: 166,
  yellow: 136,
  blue: 69,
  magenta: 164,
  cyan: 30,
});

const palettes: Record<ThemeName, Record<Exclude<Colours, "none">, Palette>> = {
  default: { basic, extended: { ...basic, ...pictureHues, ...middle } },
  dark: {
    basic: { ...basic, page: "37;40", warning: "33" },
    extended: {
      page: "38;5;253;48;5;234",
      ...pictureHues,
      ...extended({ muted: 245, accent: 75, good: 78, bad: 203, warning: 214 }),
      ...extended({ red: 203, green: 78, yellow: 221, blue: 111, magenta: 176, cyan: 80 }),
    },
  },
  light: {
    basic: { ...basic, page: "30;107", accent: "34", blue: "34", white: "37", gold: "33" },
    extended: {
      page: "38;5;235;48;5;231",
      ...pictureHues,
      ...extended({ white: 254, silver: 248, gold: 214, orange: 202, peach: 216, sky: 75 }),
      ...extended({ muted: 242, accent: 26, good: 28, bad: 160, warning: 130 }),
      ...extended({ red: 160, green: 28, yellow: 94, blue: 26, magenta: 127, cyan: 30 }),
    },
  },
  // Blue against orange, which all the common kinds of colour blindness keep apart.
  "colour-blind": {
    basic: { ...basic, good: "94", green: "94", bad: "33", red: "33" },
    extended: {
      ...pictureHues,
      ...middle,
      ...extended({ darkGreen: 24, lime: 74 }),
      ...extended({ accent: 30, good: 33, green: 33, bad: 166, red: 166, warning: 169 }),
    },
  },
  mono: { basic: { muted: "2" }, extended: { muted: "2" } },
};

export function paletteFor(theme: ThemeName, colours: Colours): Palette {
  return colours === "none" ? palettes.mono.basic : palettes[theme][colours];
}

/** Whether a palette has any hues. */
export function isColoured(palette: Palette): boolean {
  return palette.red !== undefined;
}

function backgroundParameters(palette: Palette, style: Style): string | undefined {
  const tone = tones[backgroundOf(style)] ?? "plain";
  // Muted text may be merely faint, which a background cannot be.
  const foreground = palette[tone === "muted" ? "grey" : tone];
  return foreground?.replace(/^\d+/, (code) => String(Number(code) + 10));
}

/** The SGR parameters that give a style from any other. */
export function styleParameters(palette: Palette, style: Style): string {
  const parameters = [
    "0",
    palette.page,
    palette[tones[style & toneMask] ?? "plain"],
    backgroundParameters(palette, style),
    style & Style.bold && "1",
    style & Style.underline && "4",
    style & Style.inverse && "7",
  ];
  return parameters.filter(Boolean).join(";");
}
