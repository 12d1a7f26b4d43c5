import type { Point } from "../../../engine/grid.ts";
import type { CellField } from "../../../ui/terminal/cell-field.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { drawSpriteFitted } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { drawBox } from "../../../ui/terminal/widgets.ts";
import type { Ending } from "../model.ts";
import { starMarks } from "../progress.ts";

const largeRows = 4;

/** A box in the half of the field in which the chase did not end. */
export function drawEnding(field: CellField, player: Point, ending: Ending): void {
  const { frame, isLarge } = field;
  const { outcome, headline, detail, stars } = ending;
  const tone = outcome === "won" ? Style.good : Style.bad;
  const picture = isLarge ? largeText(headline) : undefined;
  const top = picture ? largeRows + 1 : 0;
  const size = { width: picture ? 56 : 38, height: top + (stars > 0 ? 5 : 4) };

  const half = { x: 0, width: frame.width, height: Math.floor(frame.height / 2) };
  const y = field.areaOf(player).y < half.height ? half.height + 1 : 0;
  const box = frame.region({ ...half, y }).centred(size);
  box.clear();
  const inside = drawBox(box, tone);
  if (picture)
    drawSpriteFitted(inside.region({ ...size, x: 0, y: 1, height: largeRows }), picture, {
      tint: tone,
    });
  inside.writeCentred(top, headline, tone | Style.bold);
  inside.writeCentred(top + 1, detail);
  if (stars > 0) inside.writeCentred(top + 2, starMarks(stars), Style.yellow | Style.bold);
}
