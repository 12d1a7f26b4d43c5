import type { Frame, Size } from "./frame.ts";
import { backgroundOf, on, Style, toneMask } from "./style.ts";

/** A picture of square pixels, two to a cell. Each pixel is a letter of `pixelTones`, or `.`. */
export interface Sprite {
  readonly rows: readonly string[];
  /** Lines of text to draw in its place in ASCII. */
  readonly ascii?: readonly string[] | undefined;
}

export interface SpriteLook {
  /** A whole number. */
  readonly scale?: number;
  /** The tone of its `#` pixels. */
  readonly tint?: Style;
  /** Whether it faces the other way. */
  readonly mirrored?: boolean;
}

/** A capital letter is the same hue, but is left blank where there is no colour. */
export const pixelTones: Readonly<Record<string, Style>> = {
  r: Style.red,
  g: Style.green,
  y: Style.gold,
  b: Style.blue,
  m: Style.magenta,
  c: Style.cyan,
  o: Style.orange,
  n: Style.brown,
  p: Style.pink,
  w: Style.white,
  k: Style.black,
  e: Style.grey,
  i: Style.silver,
  d: Style.darkGreen,
  v: Style.navy,
  f: Style.peach,
  u: Style.purple,
  s: Style.sky,
  l: Style.lime,
  a: Style.accent,
};

function pixelWidth({ rows }: Sprite): number {
  return Math.max(0, ...rows.map((row) => row.length));
}

/** The cells that a sprite takes. */
export function spriteSize(sprite: Sprite, scale = 1): Size {
  return { width: pixelWidth(sprite) * scale, height: Math.ceil((sprite.rows.length * scale) / 2) };
}

/** The largest scale at which a sprite fits some cells, or 0 if it does not fit. */
export function fittingScale(sprite: Sprite, room: Size): number {
  const across = room.width / Math.max(1, pixelWidth(sprite));
  const down = (room.height * 2) / Math.max(1, sprite.rows.length);
  return Math.max(0, Math.floor(Math.min(across, down)));
}

type Half = Style | undefined;

/** The two pixels that a cell shows now, so that what is drawn over it can leave one as it is. */
function halvesAt(frame: Frame, x: number, y: number): [upper: Half, lower: Half] {
  const { glyph, style } = frame.cellAt(x, y);
  const ink = style & toneMask;
  const paper = backgroundOf(style) || undefined;
  if (glyph === "█") return [ink, ink];
  if (glyph === "▀") return [ink, paper];
  return glyph === "▄" ? [paper, ink] : [paper, paper];
}

function drawHalves(frame: Frame, x: number, y: number, top: Half, bottom: Half): void {
  if (top === undefined && bottom === undefined) return;
  const before = top === undefined || bottom === undefined ? halvesAt(frame, x, y) : undefined;
  const upper = top ?? before?.[0];
  const lower = bottom ?? before?.[1];
  if (upper === undefined) frame.writeArt(x, y, "▄", lower ?? Style.plain);
  else if (lower === undefined) frame.writeArt(x, y, "▀", upper);
  else if (upper === lower || frame.ascii || !frame.coloured) frame.writeArt(x, y, "█", upper);
  // The terminal's own text colour cannot be a background.
  else if (lower === Style.plain) frame.writeArt(x, y, "▄", on(upper));
  else frame.writeArt(x, y, "▀", upper | on(lower));
}

/** Fills a rectangle of pixels. Its `y` and `height` count half rows. */
export function fillPixels(
  frame: Frame,
  { x, y, width, height }: { x: number; y: number; width: number; height: number },
  tone: Style,
): void {
  const toneAt = (half: number) => (half >= y && half < y + height ? tone : undefined);
  for (let row = Math.floor(y / 2); row * 2 < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      drawHalves(frame, column, row, toneAt(row * 2), toneAt(row * 2 + 1));
    }
  }
}

/** Draws a sprite over what is there. `y` counts rows, and may end in a half. */
export function drawSprite(
  frame: Frame,
  x: number,
  y: number,
  sprite: Sprite,
  { scale = 1, tint = Style.plain, mirrored = false }: SpriteLook = {},
): void {
  const size = spriteSize(sprite, scale);
  if (frame.ascii && sprite.ascii) {
    const width = Math.max(...sprite.ascii.map((line) => line.length));
    const left = x + Math.floor((size.width - width) / 2);
    const top = Math.floor(y + (size.height - sprite.ascii.length) / 2);
    frame.writeLines(left, top, sprite.ascii, tint);
    return;
  }
  const outlineOnly = frame.ascii || !frame.coloured;
  const firstHalf = Math.round(y * 2);
  const tones: Readonly<Record<string, Style>> = { ...pixelTones, "#": tint & toneMask };
  const pixelsAt = (half: number) => {
    const pixels = sprite.rows[Math.floor((half - firstHalf) / scale)] ?? "";
    return outlineOnly ? pixels : pixels.toLowerCase();
  };
  const endHalf = firstHalf + sprite.rows.length * scale;
  for (let row = Math.floor(firstHalf / 2); row * 2 < endHalf; row++) {
    const upper = pixelsAt(row * 2);
    const lower = pixelsAt(row * 2 + 1);
    for (let column = 0; column < size.width; column++) {
      const across = Math.floor((mirrored ? size.width - 1 - column : column) / scale);
      drawHalves(frame, x + column, row, tones[upper.charAt(across)], tones[lower.charAt(across)]);
    }
  }
}

/** Draws a sprite in the middle of a frame, as large as fits, and says whether it did fit. */
export function drawSpriteFitted(
  frame: Frame,
  sprite: Sprite,
  look: Omit<SpriteLook, "scale"> = {},
): boolean {
  const scale = fittingScale(sprite, frame);
  if (scale === 0) return false;
  drawSprite(frame.centred(spriteSize(sprite, scale)), 0, 0, sprite, { ...look, scale });
  return true;
}
