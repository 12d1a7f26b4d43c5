import { itemAt } from "../../../../engine/lists.ts";
import { padEnd } from "../../../../text/layout.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { joinFitting, type Line, partsOf, span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import { drawBox } from "../../../../ui/terminal/widgets.ts";
import { type Heat, heats, type KeyHeat, keyHeats } from "../../coach/heat.ts";
import {
  errorRate,
  isLetter,
  isPair,
  type Tally,
  textOf,
  wordsAMinute,
} from "../../coach/tally.ts";
import { weaknesses } from "../../coach/weakness.ts";
import type { Key, Layout } from "../../keyboard/layout.ts";

/** A key's heat shows in the weight of its shading, so it needs no colour. */
const looks: Record<Heat, { shade: string; style: Style }> = {
  strong: { shade: "·", style: Style.good },
  usual: { shade: " ", style: Style.plain },
  weak: { shade: "▒", style: Style.warning },
  weakest: { shade: "█", style: Style.bad },
};

const cap = { width: 5, height: 3 };
const keyPitch = 6;
const rowIndents = [0, 2, 4, 6];
const usualColumns = 12;
const mostWeakest = 4;
const pageSize = { width: 76, height: 20 };

function keyTop(key: string, heat: Heat): Line {
  const { shade, style } = looks[heat];
  const lettering = style | Style.bold | (heat === "weakest" ? Style.inverse : 0);
  return [span(shade, style), span(key, lettering | Style.verbatim), span(shade, style)];
}

/** Draws a key's edge and returns its top. A box of plus signs would drown the shading. */
function drawCap(frame: Frame, style: Style): Frame {
  if (!frame.ascii) return drawBox(frame, style);
  frame.write(0, 1, "[   ]", style);
  return frame.region({ x: 1, y: 1, width: cap.width - 2, height: 1 });
}

function drawKey(frame: Frame, key: string, known: KeyHeat | undefined): void {
  if (!known) {
    drawCap(frame, Style.muted).writeCentred(0, key, Style.muted | Style.verbatim);
    return;
  }
  const { heat, tally } = known;
  const edge = looks[heat].style || Style.muted;
  drawCap(frame, edge).write(0, 0, keyTop(key, heat));
  if (tally.timed > 0) frame.writeCentred(2, wordsAMinute(tally).toFixed(0), edge);
}

function legend(width: number): Line {
  const samples = heats.map((heat) => [
    ...partsOf(keyTop("a", heat)),
    span(` ${heat}`, Style.muted),
  ]);
  return joinFitting(
    [...samples, span("numbers are wpm", Style.muted)],
    width < pageSize.width ? " " : "   ",
    width,
  );
}

function weakestLines(title: string, tallies: readonly Tally[]): Line[] {
  const lines = tallies
    .slice(0, mostWeakest)
    .map((tally) => [
      span(padEnd(textOf(tally), 4), Style.bold | Style.verbatim),
      tally.timed > 0 ? `${wordsAMinute(tally).toFixed(0).padStart(3)} wpm` : " ".repeat(7),
      `${(errorRate(tally) * 100).toFixed(0).padStart(5)}% missed`,
    ]);
  const body = lines.length > 0 ? lines : [span("None stands out yet.", Style.muted)];
  return [span(title, Style.accent), ...body];
}

/** The keys beyond the usual twelve of a row are shown only where they are letters. */
function keysShown({ keys }: Layout): Key[] {
  const isUsual = ({ column }: Key) => column >= 0 && column < usualColumns;
  return keys.filter(
    (key) => isUsual(key) || (isLetter(key.plain) && key.shifted === key.plain.toUpperCase()),
  );
}

/** On a phone a key is its top alone. */
function drawSmallKey(frame: Frame, key: string, known: KeyHeat | undefined): void {
  if (known) frame.write(0, 1, keyTop(key, known.heat));
  else frame.write(1, 1, key, Style.muted | Style.verbatim);
}

function drawKeys(page: Frame, layout: Layout, known: Map<string, KeyHeat>): void {
  const shown = keysShown(layout);
  const columns = shown.map(({ column }) => column);
  const first = Math.min(0, ...columns);
  const isSmall = page.width < pageSize.width;
  const isLong = Math.max(...columns) - first >= usualColumns;
  const pitch = isSmall ? 3 : isLong ? cap.width : keyPitch;
  for (const { row, column, plain } of shown) {
    const x = (itemAt(rowIndents, row) >> (isSmall ? 1 : 0)) + (column - first) * pitch;
    const room = page.region({ x, y: row * cap.height, ...cap });
    (isSmall ? drawSmallKey : drawKey)(room, plain, known.get(plain));
  }
}

/** Each key against the typist's own usual, in time and slips together. */
export function drawHeatMap(frame: Frame, tallies: readonly Tally[], layout: Layout): void {
  const page = frame.centred(pageSize);
  const keys = keyHeats(tallies);
  drawKeys(page, layout, keys);

  const below = rowIndents.length * cap.height;
  if (keys.size === 0) {
    page.writeCentred(
      below + 1,
      "Finish a round in full screen to light up the keys.",
      Style.muted,
    );
    return;
  }
  page.writeCentred(below + 1, legend(page.width));
  const weak = weaknesses(tallies);
  const weakKeys = weak.filter((tally) => !isPair(tally));
  page.writeLines(Math.min(10, page.width >> 3), below + 3, weakestLines("Weakest keys", weakKeys));
  if (page.width < pageSize.width) return;
  page.writeLines(42, below + 3, weakestLines("Weakest pairs", weak.filter(isPair)));
}
