import { clamp } from "../../../engine/numbers.ts";
import { grouped } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { type Line, type Span, span } from "../../../ui/terminal/line.ts";
import { drawSpriteFitted } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { drawDialog } from "../../../ui/terminal/widgets.ts";
import type { EndingModel } from "../ending.ts";
import { scoreHeading, scoreRow } from "./score-table.ts";

const textWidth = 34;
const largeWidth = 50;
const largeRows = 4;
/** The dialog's border and padding. */
const surroundRows = 4;

/** As many places as fit in some rows, and always the player's own. */
function tableLines({ topTen, own }: EndingModel, entry: readonly Span[], rows: number): Line[] {
  if (topTen.length === 0) return [];
  const all = topTen.map((each, place) =>
    place === own?.place
      ? scoreRow(place, each, entry, Style.accent | Style.bold)
      : scoreRow(place, each, each.initials),
  );
  const shown = Math.max(1, rows - 3);
  const first = clamp((own?.place ?? 0) - shown + 1, 0, all.length);
  const invitation = own ? [span("Top ten! Type your initials", Style.good | Style.bold)] : [];
  return ["", ...invitation, scoreHeading, ...all.slice(first, first + shown)];
}

/** The box over a finished game. `entry` is the player's initials as they are being entered. */
export function drawEnding(frame: Frame, ending: EndingModel, entry: readonly Span[]): void {
  const { title, outcome, score, level, taken } = ending;
  const isLarge = frame.height >= 32 && frame.width >= 2 * textWidth && !frame.ascii;
  const picture = isLarge ? largeText(grouped(score)) : undefined;
  const top = picture ? largeRows : 0;
  const summary = [
    ["Score ", span(grouped(score), Style.accent | Style.bold), `   Level ${level}`],
    span(taken, Style.muted),
  ];
  const rows = frame.height - surroundRows - top - summary.length;
  const lines = [...summary, ...tableLines(ending, entry, rows)];

  const size = { width: picture ? largeWidth : textWidth, height: top + lines.length };
  const inside = drawDialog(frame, size, title, outcome === "won" ? Style.good : Style.bad);
  const heading = inside.region({ x: 0, y: 0, width: size.width, height: top - 1 });
  if (picture) drawSpriteFitted(heading, picture, { tint: Style.accent });
  for (const [y, line] of lines.entries()) inside.writeCentred(top + y, line);
}
