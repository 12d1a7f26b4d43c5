import { itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import type { Message, Standing } from "../../rooms/messages.ts";
import { leadSentence, placeOf, scoreOf } from "../../rooms/wording.ts";
import { textWidth } from "../../text/graphemes.ts";
import { alignColumns, padStart, truncate } from "../../text/layout.ts";
import { printable } from "../../text/printable.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { largeText } from "../../ui/terminal/large-text.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { drawSprite, drawSpriteFitted, fillPixels, spriteSize } from "../../ui/terminal/sprite.ts";
import { Style } from "../../ui/terminal/style.ts";
import { blockSize } from "../../ui/terminal/widgets.ts";

const metals = [Style.gold, Style.silver, Style.brown];
/** The winner stands in the middle. */
const columnOf = [1, 0, 2];
const tableGap = 4;

function drawStep(frame: Frame, { name, note, place }: Standing): void {
  const rank = clamp(place ?? 3, 1, 3);
  const largeName = frame.height >= 18 && !frame.ascii ? largeText(name) : undefined;
  const labelRows = frame.height >= 18 ? 5 : 2;
  const halves = Math.round((frame.height - labelRows) * 2 * (1.2 - 0.2 * rank));
  const top = frame.height * 2 - halves;
  const row = Math.floor(top / 2);
  const label = frame.region({
    x: 0,
    y: row - labelRows,
    width: frame.width,
    height: labelRows - 1,
  });
  if (!largeName || !drawSpriteFitted(label, largeName)) {
    frame.writeCentred(row - 2, truncate(name, frame.width), Style.bold | Style.verbatim);
  }
  frame.writeCentred(row - 1, truncate(note, frame.width), Style.muted);
  fillPixels(
    frame,
    { x: 1, y: top, width: frame.width - 2, height: halves },
    itemAt(metals, rank - 1),
  );
  const digit = largeText(String(rank));
  const scale = Math.floor(Math.min(halves / 7, frame.width / 6));
  if (!digit || scale < 1 || !frame.coloured || frame.ascii) {
    frame.writeCentred(frame.height - 1, ` ${rank} `, Style.bold);
    return;
  }
  const x = Math.floor((frame.width - spriteSize(digit, scale).width) / 2);
  drawSprite(frame, x, Math.floor(top + (halves - 5 * scale) / 2) / 2, digit, {
    scale,
    tint: Style.black,
  });
}

function tableRows(room: Message<"room">, width: number): string[] {
  const isNarrow = width < 60;
  const rows = room.standings.map((standing) => [
    padStart(placeOf(standing), 4),
    truncate(printable(standing.name), isNarrow ? 10 : 20),
    truncate(printable(standing.note), isNarrow ? 15 : width - 42),
    ...(isNarrow ? [] : [padStart(`+${standing.points}`, 6)]),
    padStart(String(scoreOf(room, standing) ?? ""), 5),
  ]);
  return alignColumns([["", "", "", ...(isNarrow ? [] : ["points"]), "total"], ...rows]);
}

function titleLine(room: Message<"room">, width: number): Line {
  const title = truncate(room.reveal ?? `Round ${room.round}`, width);
  const lead = `   ${leadSentence(room) ?? ""}`.trimEnd();
  return [
    span(title, Style.accent | Style.bold | Style.verbatim),
    span(textWidth(title + lead) <= width ? lead : "", Style.verbatim),
  ];
}

/** The first three on a podium, over the standings from `scrolled`. It gives how far they can scroll. */
export function drawPodium(
  body: Frame,
  room: Message<"room">,
  myName: string | undefined,
  scrolled: number,
): number {
  const winners = room.standings.filter(({ isPlaced }) => isPlaced).slice(0, 3);
  const [heading = "", ...rows] = tableRows(room, body.width);
  const tableWidth = blockSize([heading, ...rows]).width + tableGap;
  const mostColumns = Math.max(1, Math.floor((body.width + tableGap) / tableWidth));
  const tallest = Math.min(Math.floor(body.height * 0.55), Math.floor(body.width / 2));
  const podiumHeight =
    winners.length === 0
      ? 0
      : clamp(body.height - Math.ceil(rows.length / mostColumns) - 5, 9, tallest);
  const space = Math.max(1, body.height - podiumHeight - 4);
  const columns = clamp(Math.ceil(rows.length / space), 1, mostColumns);
  const fitting = Math.min(Math.ceil(rows.length / columns), space);
  const page = body.centred({ width: body.width, height: podiumHeight + fitting + 4 });
  page.writeCentred(0, titleLine(room, page.width));

  const width = Math.min(Math.floor(page.width / 3), Math.max(20, podiumHeight * 2));
  const steps = page.region({
    x: Math.floor((page.width - 3 * width) / 2),
    y: 2,
    width: 3 * width,
    height: podiumHeight,
  });
  for (const [index, standing] of winners.entries()) {
    drawStep(
      steps.region({ x: itemAt(columnOf, index) * width, y: 0, width, height: podiumHeight }),
      standing,
    );
  }

  const hidden = Math.max(0, rows.length - fitting * columns);
  const first = clamp(scrolled, 0, hidden);
  const left = Math.max(0, Math.floor((page.width - columns * tableWidth + tableGap) / 2));
  for (const [index, row] of rows.slice(first, first + fitting * columns).entries()) {
    const x = left + Math.floor(index / fitting) * tableWidth;
    const isMine = room.standings[first + index]?.name === myName;
    if (index % fitting === 0) page.write(x, podiumHeight + 3, heading, Style.muted);
    page.write(
      x,
      podiumHeight + 4 + (index % fitting),
      row,
      Style.verbatim | (isMine ? Style.accent | Style.bold : Style.plain),
    );
  }
  return hidden;
}
