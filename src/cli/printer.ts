import { canDraw, colours, needsAscii } from "../node/terminal/abilities.ts";
import { write } from "../node/terminal/output.ts";
import { printout } from "../node/terminal/printout.ts";
import { createPrinter, type Printer } from "../scenes/plain/printer.ts";
import type { Context } from "../session/context.ts";
import type { Cells } from "../ui/terminal/frame.ts";
import { isColoured, paletteFor } from "../ui/terminal/theme.ts";

/** For tables and charts in the scrollback. They are in colour if standard output is a terminal. */
export function standardPrinter({ common }: Context): Printer {
  const { plain, spoken, theme } = common;
  const palette = paletteFor(theme, colours(theme));
  const inColour = (cells: Cells) => printout(cells, palette).split("\n").slice(0, -1);
  const colour = canDraw() && !plain && !spoken && isColoured(palette) ? inColour : undefined;
  return createPrinter({ ascii: common.ascii || needsAscii(), spoken, colour });
}

/** Stands above a player's records, once there are two players. */
export function whoseLines({ shownPlayer }: Context): string[] {
  return shownPlayer ? [`Player: ${shownPlayer.name}`] : [];
}

/** Writes a printer's lines as they are, with their colours. */
export function writeLines(lines: readonly string[]): Promise<void> {
  return write(lines.map((line) => `${line}\n`).join(""));
}
