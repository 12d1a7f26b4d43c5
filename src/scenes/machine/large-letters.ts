import { largeText } from "../../ui/terminal/large-text.ts";

/** A machine tells `a` from `A`, and the arcade's large letters are all capitals. */
const smallLetters: Readonly<Record<string, string>> = {
  a: "###. ...# .### #..# .###",
  b: "#... ###. #..# #..# ###.",
  c: "... .## #.. #.. .##",
  d: "...# .### #..# #..# .###",
  e: ".... .##. #### #... .###",
  f: ".## #.. ### #.. #..",
  g: ".... .### #..# .### ...# .##.",
  h: "#... ###. #..# #..# #..#",
  i: "# . # # #",
  j: ".# .. .# .# .# #.",
  k: "#.. #.# ##. #.# #.#",
  l: "#. #. #. #. .#",
  m: "..... ####. #.#.# #.#.# #.#.#",
  n: ".... ###. #..# #..# #..#",
  o: ".... .##. #..# #..# .##.",
  p: ".... ###. #..# #..# ###. #...",
  q: ".... .### #..# #..# .### ...#",
  r: "... #.# ##. #.. #..",
  s: "... .## #.. ..# ##.",
  t: "#.. ### #.. #.. .##",
  u: ".... #..# #..# #..# .###",
  v: "... #.# #.# #.# .#.",
  w: "..... #...# #.#.# #.#.# .#.#.",
  x: "... #.# .#. .#. #.#",
  y: ".... #..# #..# .### ...# .##.",
  z: ".... #### ..#. .#.. ####",
};

const pixelRows = 6;
const halves = " ▀▄█";

/** The rows that large letters take at a scale of 1. */
export const largeHeight = pixelRows / 2;

/**
 * A text as lines of half blocks, which unlike a sprite can be written in inverse. Undefined if a
 * character has no shape.
 */
export function largeLines(text: string, scale: number): string[] | undefined {
  if (!/^[ -~]+$/.test(text)) return undefined;
  const shapes = [...text].map((one) => smallLetters[one]?.split(" ") ?? largeText(one)?.rows);
  if (shapes.includes(undefined)) return undefined;
  const pixels = Array.from({ length: pixelRows }, (_, y) =>
    shapes.map((rows = []) => rows[y] ?? ".".repeat(rows[0]?.length ?? 0)).join("."),
  );
  const isSet = (x: number, y: number) =>
    Number(pixels[Math.floor(y / scale)]?.[Math.floor(x / scale)] === "#");
  const length = (pixels[0]?.length ?? 0) * scale;
  return Array.from({ length: largeHeight * scale }, (_, y) =>
    Array.from({ length }, (_, x) => halves[isSet(x, 2 * y) + 2 * isSet(x, 2 * y + 1)]).join(""),
  );
}
