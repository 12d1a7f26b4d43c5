import { lanesShown, type NamedLane } from "../../app/lobby/lanes.ts";
import { itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import { widestName } from "../../rooms/limits.ts";
import { textWidth } from "../../text/graphemes.ts";
import { padStart, truncate } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { largeText } from "../../ui/terminal/large-text.ts";
import { span } from "../../ui/terminal/line.ts";
import { drawSprite, fittingScale, spriteSize } from "../../ui/terminal/sprite.ts";
import { Style } from "../../ui/terminal/style.ts";

const hues = [Style.green, Style.magenta, Style.yellow, Style.cyan, Style.red, Style.blue];
const narrowestColumn = 36;

export function hueOf(id: number): Style {
  return itemAt(hues, id % hues.length);
}

/** The cells that a name takes in block capitals, which read from the back of a room. */
function largeWidth(name: string): number {
  const sprite = largeText(name);
  return sprite?.rows.length === 5 ? spriteSize(sprite).width : textWidth(name);
}

function drawName(frame: Frame, { name, isMine }: NamedLane, hue: Style): void {
  const large =
    frame.height >= 3 && frame.width > widestName && !frame.ascii ? largeText(name) : undefined;
  if (large && fittingScale(large, frame) > 0) drawSprite(frame, 0, 0.5, large, { tint: hue });
  else {
    const style = isMine ? hue | Style.bold | Style.inverse : hue;
    frame.write(
      0,
      Math.floor((frame.height - 1) / 2),
      truncate(name, frame.width),
      style | Style.verbatim,
    );
  }
}

function drawLane(frame: Frame, lane: NamedLane, widths: { name: number; note: number }): void {
  const hue = lane.isMine ? Style.accent : hueOf(lane.id);
  const y = Math.floor((frame.height - 1) / 2);
  const nameStart = frame.write(0, y, padStart(`${lane.place ?? ""} `, 3), Style.muted);
  const start = nameStart + widths.name + 1;
  drawName(
    frame.region({ x: nameStart, y: 0, width: widths.name, height: Math.max(1, frame.height - 1) }),
    lane,
    hue,
  );
  const length = Math.max(0, frame.width - start - widths.note - 1);
  const filled = Math.round(lane.done * length);
  const thick = frame.height > 1;
  for (let row = 0; row < Math.max(1, frame.height - 1); row++) {
    frame.write(start, row, [
      span((thick ? "█" : "━").repeat(filled), hue),
      span((thick ? "░" : "·").repeat(length - filled), Style.muted),
    ]);
  }
  const note = truncate(lane.isAway && !lane.over ? "away" : lane.note, widths.note);
  frame.writeRight(y, note, lane.over ? Style.bold : Style.muted);
}

/** Fills a frame with lanes: thick ones if there are few, and in columns if there are many. */
export function drawLanes(frame: Frame, all: readonly NamedLane[], mostColumns = Infinity): void {
  if (all.length === 0 || frame.height === 0) return;
  const fitting = Math.max(1, Math.min(mostColumns, Math.floor(frame.width / narrowestColumn)));
  const columns = Math.min(fitting, Math.ceil(all.length / frame.height));
  const lanes = lanesShown(all, columns * frame.height);
  const rows = Math.ceil(lanes.length / columns);
  const height = clamp(Math.floor(frame.height / rows), 1, 4);
  const width = Math.floor((frame.width + 2) / columns) - 2;
  const widest = (texts: string[]) => Math.max(...texts.map(textWidth));
  const nameWidth = height === 4 && width >= 120 ? largeWidth : textWidth;
  const widths = {
    name: Math.min(Math.max(...all.map(({ name }) => nameWidth(name))), Math.floor(width / 3)),
    note: clamp(widest(all.map(({ note }) => note)), 8, Math.max(8, Math.floor(width * 0.4))),
  };
  const area = frame.centred({ width: frame.width, height: rows * height });
  for (const [index, lane] of lanes.entries()) {
    const place = { x: Math.floor(index / rows) * (width + 2), y: (index % rows) * height };
    drawLane(area.region({ ...place, width, height }), lane, widths);
  }
}
