import { itemAt } from "../../engine/lists.ts";
import { Animation, type AnimationClock } from "./animation.ts";
import type { Frame } from "./frame.ts";
import { Style } from "./style.ts";

const hues = [Style.red, Style.gold, Style.green, Style.blue, Style.magenta, Style.orange];
const shapes = ["▀", "•", "▄", "*"];
const cellsForEachPiece = 28;

/** A fraction that looks random, and is the same for a piece in every picture. */
function scatter(piece: number, salt: number): number {
  return Math.abs(Math.sin(piece * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

/** A shower of confetti. Draw it last: it falls only on empty cells, so it hides nothing. */
export class Confetti extends Animation {
  constructor(clock: AnimationClock) {
    super(clock, 1600);
  }

  draw(frame: Frame): void {
    const { progress } = this;
    if (progress === 1) return;
    const isEmpty = (x: number, y: number) => {
      const { glyph, style } = frame.cellAt(x, y);
      return glyph === " " && style < Style.underline;
    };
    for (let piece = 0; piece < (frame.width * frame.height) / cellsForEachPiece; piece++) {
      const fallen = progress * (1.7 + scatter(piece, 1)) - scatter(piece, 2) * 0.7;
      const sway = Math.sin(progress * 9 + piece) * 1.5;
      const x = Math.round(scatter(piece, 3) * frame.width + sway);
      const y = Math.floor(fallen * frame.height);
      // The spaces between words stay empty too.
      if (!isEmpty(x - 1, y) || !isEmpty(x, y) || !isEmpty(x + 1, y)) continue;
      const shape = itemAt(shapes, (piece + Math.floor(progress * 8)) % shapes.length);
      frame.write(x, y, shape, itemAt(hues, piece % hues.length));
    }
  }
}
