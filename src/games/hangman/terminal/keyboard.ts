// The alphabet as keys to click, with hits lit and misses crossed out.
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import { type Span, span } from "../../../ui/terminal/line.ts";
import { on, Style } from "../../../ui/terminal/style.ts";
import type { LetterKey } from "../board.ts";
import type { GuessingModel } from "../controls/model.ts";
import { latin, scriptOf } from "../rules/letters.ts";
import { drawLargeTile, drawSmallTile, type Tile, tilePitch } from "./tiles.ts";

export const smallestKey: Size = { width: 3, height: 1 };

/** From the largest to the smallest. */
const keyPitches: readonly Size[] = [
  tilePitch(1),
  { width: 6, height: 3 },
  tilePitch(0),
  { width: 4, height: 2 },
  { width: 4, height: 1 },
  smallestKey,
];

export function keyRows(keys: number, pitch: Size, width: number): number {
  // The last key of a row needs no gap after it.
  const gap = pitch.width > smallestKey.width ? 1 : 0;
  return Math.ceil(keys / Math.floor((width + gap) / pitch.width));
}

type KeyState = LetterKey["state"];

function textKey(letter: string, state: KeyState, cross: string): Span {
  if (state === "missed") return span(` ${cross} `, Style.bad);
  if (state === "hinted") return span(`[${letter}]`, Style.accent | Style.bold);
  return span(
    ` ${letter} `,
    state === "hit" ? Style.good | Style.inverse | Style.bold : Style.plain,
  );
}

function tileKey(letter: string, state: KeyState, large: boolean): Tile {
  if (state === "missed") return { text: large ? letter : "×", ink: Style.bad };
  if (state === "hit") return { text: letter, ink: Style.black, paper: Style.lime };
  if (state === "unused") return { text: letter, ink: Style.white, paper: Style.grey };
  return { text: large ? letter : `[${letter}]`, ink: Style.black, paper: Style.gold };
}

function drawKey(frame: Frame, letter: string, state: KeyState): void {
  const inColour = frame.coloured && !frame.ascii;
  if (inColour && frame.height === 2 && state === "unused") {
    frame.write(0, 0, ` ${letter} `, Style.white | on(Style.grey) | Style.bold);
  } else if (frame.height < 3 || !inColour) {
    // In ASCII a cross would be the letter x.
    const key = textKey(letter, state, frame.ascii ? "-" : "×");
    frame.writeCentred(Math.floor((frame.height - 1) / 2), key);
  } else if (frame.height === 3) {
    drawSmallTile(frame, tileKey(letter, state, false));
  } else {
    drawLargeTile(frame, tileKey(letter, state, true), 1);
  }
}

/** Draws the largest keys that fit, in even rows. */
export function drawKeyboard(frame: Frame, { view, keys: allKeys }: GuessingModel): void {
  // In ASCII, a secret of mixed scripts is offered only its Latin letters.
  const latinOnly = frame.ascii && view.scripts.length > 1 && view.scripts.includes(latin);
  const keys = latinOnly ? allKeys.filter(({ letter }) => scriptOf(letter) === latin) : allKeys;
  const fits = (pitch: Size) =>
    keyRows(keys.length, pitch, frame.width) * pitch.height <= frame.height;
  const pitch = keyPitches.find(fits) ?? smallestKey;
  const rows = keyRows(keys.length, pitch, frame.width);
  const columns = Math.ceil(keys.length / rows);
  const left = Math.ceil((frame.width - columns * pitch.width) / 2);
  const top = Math.floor((frame.height - rows * pitch.height) / 2);
  const width = Math.max(smallestKey.width, pitch.width - 1);
  for (const [index, { letter, state }] of keys.entries()) {
    const x = left + (index % columns) * pitch.width;
    const area = { ...pitch, x, y: top + Math.floor(index / columns) * pitch.height };
    drawKey(frame.region({ ...area, width }), letter, state);
    if (view.state === "guessing") frame.onClick(area, letter);
  }
}
