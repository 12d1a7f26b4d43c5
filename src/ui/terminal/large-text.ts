import type { Sprite } from "./sprite.ts";

/** Five rows of pixels for each character, with spaces between the rows. */
const shapes: Readonly<Record<string, string>> = {
  A: ".##. #..# #### #..# #..#",
  B: "###. #..# ###. #..# ###.",
  C: ".### #... #... #... .###",
  D: "###. #..# #..# #..# ###.",
  E: "#### #... ###. #... ####",
  F: "#### #... ###. #... #...",
  G: ".### #... #.## #..# .###",
  H: "#..# #..# #### #..# #..#",
  I: "### .#. .#. .#. ###",
  J: "..## ...# ...# #..# .##.",
  K: "#..# #.#. ##.. #.#. #..#",
  L: "#... #... #... #... ####",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#..# ##.# #.## #..# #..#",
  O: ".##. #..# #..# #..# .##.",
  P: "###. #..# ###. #... #...",
  Q: ".##. #..# #..# #.#. .#.#",
  R: "###. #..# ###. #.#. #..#",
  S: ".### #... .##. ...# ###.",
  T: "##### ..#.. ..#.. ..#.. ..#..",
  U: "#..# #..# #..# #..# .##.",
  V: "#...# #...# #...# .#.#. ..#..",
  W: "#...# #...# #.#.# ##.## #...#",
  X: "#...# .#.#. ..#.. .#.#. #...#",
  Y: "#...# .#.#. ..#.. ..#.. ..#..",
  Z: "#### ...# .##. #... ####",
  0: "### #.# #.# #.# ###",
  1: ".#. ##. .#. .#. ###",
  2: "### ..# ### #.. ###",
  3: "### ..# .## ..# ###",
  4: "#.# #.# ### ..# ..#",
  5: "### #.. ### ..# ###",
  6: "### #.. ### #.# ###",
  7: "### ..# .#. .#. .#.",
  8: "### #.# ### #.# ###",
  9: "### #.# ### ..# ###",
  " ": ".. .. .. .. ..",
  ".": ". . . . #",
  ",": ".. .. .. .# #.",
  ":": ". # . # .",
  "!": "# # # . #",
  "?": "##. ..# .#. ... .#.",
  "'": "# # . . .",
  "-": "... ... ### ... ...",
  "+": "... .#. ### .#. ...",
  "/": "..# ..# .#. #.. #..",
  "%": "#.# ..# .#. #.. #.#",
  _: ".... .... .... .... ####",
};

/** The row of pixels that stands over a letter for each combining mark. */
const accents: Readonly<Record<string, string>> = {
  "\u0300": "##..",
  "\u0301": "..##",
  "\u0302": ".##.",
  "\u0303": "####",
  "\u0308": "#..#",
};
const cedilla = "\u0327";

function letterRows(character: string, tall: boolean): string[] | undefined {
  const [letter = "", mark = "", ...more] = character;
  const rows = shapes[letter]?.split(" ");
  const accent = accents[mark];
  if (!rows || more.length > 0 || (mark !== "" && mark !== cedilla && !accent)) return undefined;
  if (!tall) return rows;
  const width = rows[0]?.length ?? 0;
  const fitted = (row: string) => row.padEnd(width, ".").slice(0, width);
  return [fitted(accent ?? ""), fitted(""), ...rows, fitted(mark === cedilla ? ".##" : "")];
}

/**
 * A text in block capitals, as a sprite that takes its tint. It is 5 pixels high, or 8 if it has
 * an accent or `tall` is set, and a letter is at most 5 wide. Undefined if a character has no shape.
 */
export function largeText(text: string, { tall = false } = {}): Sprite | undefined {
  const characters =
    text
      .toUpperCase()
      .normalize("NFD")
      .match(/.[\u0300-\u036f]*/g) ?? [];
  const high = tall || characters.some((character) => character.length > 1);
  const letters = characters.map((character) => letterRows(character, high));
  if (letters.includes(undefined)) return undefined;
  const rowAt = (_: unknown, y: number) => letters.map((rows) => rows?.[y]).join(".");
  return { rows: Array.from({ length: high ? 8 : 5 }, rowAt) };
}
