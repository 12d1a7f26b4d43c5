import type { MenuItem } from "../../app/home/front.ts";
import { truncate, wrap } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { joinLines, type Line, lineWidth, span } from "../../ui/terminal/line.ts";
import {
  drawSpriteFitted,
  fittingScale,
  type Sprite,
  spriteSize,
} from "../../ui/terminal/sprite.ts";
import { Style } from "../../ui/terminal/style.ts";
import { drawBox } from "../../ui/terminal/widgets.ts";
import { previewSize } from "./geometry.ts";

export interface Panel {
  readonly item: MenuItem;
  readonly picture: Sprite | undefined;
  readonly bests: readonly (readonly [best: string, mode: string])[];
}

function bestLines({ bests }: Panel, width: number, most: number): Line[] {
  return bests
    .slice(0, most)
    .map(([best, mode]) => [
      span("Best ", Style.muted),
      span(best, Style.good | Style.bold),
      span(`  ${truncate(mode, Math.max(1, width - best.length - 7))}`, Style.muted),
    ]);
}

function detailLines({ item }: Panel, width: number): Line[] {
  const lines: Line[] = [];
  for (const [label, value] of item.details ?? []) {
    const shown = truncate(value, Math.max(1, width - label.length - 1));
    const pair = [span(`${label} `, Style.muted), span(shown, Style.accent | Style.verbatim)];
    const joined = joinLines([...lines.slice(-1), pair], "   ");
    if (lines.length > 0 && lineWidth(joined) <= width) lines.splice(-1, 1, joined);
    else lines.push(pair);
  }
  return lines;
}

/** The picture, if it fits with some rows to spare, and as many of the lines as fit under it. */
function drawContents(frame: Frame, picture: Sprite | undefined, lines: readonly Line[]): void {
  const room = { width: frame.width, height: frame.height - 4 };
  const scale = picture ? fittingScale(picture, room) : 0;
  const pictureHeight = picture && scale > 0 ? spriteSize(picture, scale).height : 0;
  const top =
    pictureHeight === 0 ? 0 : Math.max(0, Math.floor((frame.height - pictureHeight - 8) / 2));
  if (picture)
    drawSpriteFitted(frame.region({ ...room, x: 0, y: top, height: pictureHeight }), picture);
  const textTop = pictureHeight === 0 ? 0 : top + pictureHeight + 1;
  for (const [y, line] of lines.entries()) frame.writeCentred(textTop + y, line);
}

function drawButtons(frame: Frame, { item }: Panel): void {
  const y = frame.height - 1;
  const open = item.digit ? " Play " : " Open ";
  const options = item.options ? " Options " : "";
  const x = Math.floor((frame.width - open.length - options.length - (options ? 2 : 0)) / 2);
  const end = frame.writeButton(x, y, open, "enter", Style.accent | Style.inverse | Style.bold);
  if (options) frame.writeButton(end + 2, y, options, "right", Style.accent);
}

/** The selected row's picture, words and bests, in a box beside the list. */
export function drawPanelBeside(frame: Frame, panel: Panel): void {
  const inside = drawBox(frame, Style.muted, panel.item.name);
  const room = inside.centred({ width: inside.width - 2, height: inside.height });
  const roomy = room.height > previewSize.height + 9;
  const gap = roomy ? [""] : [];
  const bests = bestLines(panel, room.width, room.height > previewSize.height + 14 ? 3 : 1);
  drawContents(room, panel.picture, [
    ...wrap(panel.item.about, room.width).map((line) => span(line, Style.bold)),
    ...gap,
    ...bests,
    ...(bests.length > 0 ? gap : []),
    ...detailLines(panel, room.width),
  ]);
  drawButtons(frame, panel);
}

/** The same with no box, for a narrow window. */
export function drawPanelBeneath(frame: Frame, panel: Panel): void {
  const lines = [...wrap(panel.item.about, frame.width), ...bestLines(panel, frame.width, 1)];
  const top = frame.height > 3 ? 1 : 0;
  const room = frame.region({ x: 0, y: top, width: frame.width, height: frame.height });
  drawContents(room, panel.picture, [...lines, ...detailLines(panel, frame.width)]);
}
