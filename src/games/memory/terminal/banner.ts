// The trophy over the results, with a few words in large letters beside it.
import { sum } from "../../../engine/numbers.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { drawSprite, type Sprite, spriteSize } from "../../../ui/terminal/sprite.ts";
import type { Style } from "../../../ui/terminal/style.ts";
import { isComputer } from "../rules/players.ts";
import type { Result } from "../rules/rules.ts";
import type { Block } from "./standings.ts";

interface Banner {
  readonly trophy: Sprite;
  readonly hue: Style;
  /** One to a line. */
  readonly words: readonly string[];
}

/** The pixels between the trophy and the words. */
const gap = 3;

/** `headline` is as in `Ann wins!`. */
export function bannerWords({ winners, scores }: Result, headline: string): string[] {
  if (scores.length === 1) return ["Well", "done!"];
  if (winners.length > 1) return ["A", "draw!"];
  const space = headline.lastIndexOf(" ");
  const name = winners.some(isComputer) ? "Computer" : headline.slice(0, space);
  return [name, headline.slice(space + 1)];
}

/** The words in large letters, or none unless they all can be written so within a width. */
function largeLines(words: readonly string[], width: number): Sprite[] {
  const lines = words.flatMap((word) => largeText(word) ?? []);
  const fit = lines.every((line) => spriteSize(line).width <= width);
  return fit && lines.length === words.length ? lines : [];
}

/** The largest banner that fits some rows, if any does. */
export function bannerBlocks(frame: Frame, rows: number, { trophy, hue, words }: Banner): Block[] {
  const textLeft = spriteSize(trophy).width + gap;
  const lines = frame.ascii ? [] : largeLines(words, frame.width - textLeft);
  const width = textLeft + Math.max(-gap, ...lines.map((line) => spriteSize(line).width));
  const textPixels = sum(lines.map((line) => line.rows.length + 1)) - 1;
  const pixels = Math.max(trophy.rows.length, textPixels);
  const scale = Math.floor(Math.min((2 * rows) / pixels, frame.width / width));
  if (scale < 1) return [];

  function draw(room: Frame): void {
    const left = Math.floor((room.width - width * scale) / 2);
    const put = (sprite: Sprite, x: number, y: number) =>
      drawSprite(room, left + x * scale, (y * scale) / 2, sprite, { scale, tint: hue });
    put(trophy, 0, pixels - trophy.rows.length);
    let y = Math.floor((pixels - textPixels) / 2);
    for (const line of lines) {
      put(line, textLeft, y);
      y += line.rows.length + 1;
    }
  }

  return [{ height: Math.ceil((pixels * scale) / 2), draw }];
}
