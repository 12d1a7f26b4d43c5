import { itemAt } from "../../../engine/lists.ts";
import type { Frame } from "../../../ui/frame.ts";
import { type Span, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { alphabetOf } from "../rules/alphabets.ts";
import { latin } from "../rules/letters.ts";
import type { View } from "../rules/rules.ts";

const columns = 7;
const cellWidth = 4;
const rowHeight = 2;

function cell(
  letter: string,
  { guessed, missed }: View,
  hint: string | undefined,
  cross: string,
): Span {
  if (missed.includes(letter)) return span(` ${cross} `, Style.bad);
  if (guessed.includes(letter)) return span(` ${letter} `, Style.good | Style.inverse | Style.bold);
  if (letter === hint) return span(`[${letter}]`, Style.accent | Style.bold);
  return span(` ${letter} `, Style.plain);
}

/** The secret's alphabet, if it has a short one, with hits lit and misses crossed out. */
export function drawLetterBoard(frame: Frame, view: View, hint: string | undefined): void {
  const letters = alphabetOf(view.scripts.length === 1 ? itemAt(view.scripts, 0) : latin).sort();
  const rows = Math.ceil(letters.length / columns);
  const board = frame.centred({
    width: columns * cellWidth - 1,
    height: (rows - 1) * rowHeight + 1,
  });
  // In ASCII a cross would be the letter x.
  const cross = frame.ascii ? "-" : "×";
  for (const [index, letter] of letters.entries()) {
    const y = Math.floor(index / columns) * rowHeight;
    board.write((index % columns) * cellWidth, y, cell(letter, view, hint, cross));
  }
}
