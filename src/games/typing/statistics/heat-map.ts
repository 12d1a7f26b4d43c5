import { itemAt } from "../../../engine/lists.ts";
import { padEnd } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/frame.ts";
import { joinLines, type Line, partsOf, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { drawBox } from "../../../ui/widgets.ts";
import { errorRate, isPair, type Tally, textOf, wordsAMinute } from "../coach/tally.ts";
import { costOf, usualOf, weaknesses } from "../coach/weakness.ts";
import { type KeyboardName, keyboards } from "./keyboards.ts";

/** A key's heat shows in the weight of its shading, so it needs no colour. */
const heats = [
  { name: "strong", below: -0.08, shade: "·", style: Style.good },
  { name: "usual", below: 0.12, shade: " ", style: Style.plain },
  { name: "weak", below: 0.3, shade: "▒", style: Style.warning },
  { name: "weakest", below: Infinity, shade: "█", style: Style.bad },
] as const;
type Heat = (typeof heats)[number];

const cap = { width: 5, height: 3 };
const keyPitch = 6;
const rowIndents = [0, 2, 4, 6];
const mostWeakest = 4;
const pageSize = { width: 76, height: 20 };

function face(key: string, { name, shade, style }: Heat): Line {
  const lettering = style | Style.bold | (name === "weakest" ? Style.inverse : 0);
  return [span(shade, style), span(key, lettering), span(shade, style)];
}

/** Draws a key's edge and returns its face. A box of plus signs would drown the shading. */
function drawCap(frame: Frame, style: Style): Frame {
  if (!frame.ascii) return drawBox(frame, style);
  frame.write(0, 1, "[   ]", style);
  return frame.region({ x: 1, y: 1, width: cap.width - 2, height: 1 });
}

function drawKey(frame: Frame, key: string, tally: Tally | undefined, usual: Tally): void {
  if (!tally) {
    drawCap(frame, Style.muted).writeCentred(0, key, Style.muted);
    return;
  }
  const cost = costOf(tally, usual);
  const heat = heats.find(({ below }) => cost < below) ?? heats[1];
  const edge = heat.style || Style.muted;
  drawCap(frame, edge).write(0, 0, face(key, heat));
  if (tally.timed > 0) frame.writeCentred(2, wordsAMinute(tally).toFixed(0), edge);
}

function legend(): Line {
  const samples = heats.map((heat) => [
    ...partsOf(face("a", heat)),
    span(` ${heat.name}`, Style.muted),
  ]);
  return joinLines([...samples, span("numbers are wpm", Style.muted)], "   ");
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

/** Each key against the typist's own usual, in time and slips together. */
export function drawHeatMap(frame: Frame, tallies: readonly Tally[], name: KeyboardName): void {
  const page = frame.centred(pageSize);
  const usual = usualOf(tallies);
  const keys = new Map(tallies.filter((one) => !isPair(one)).map((one) => [one.key, one]));
  for (const [row, characters] of keyboards[name].entries()) {
    for (const [column, key] of characters.split("").entries()) {
      const x = itemAt(rowIndents, row) + column * keyPitch;
      drawKey(page.region({ x, y: row * cap.height, ...cap }), key, keys.get(key), usual);
    }
  }

  const below = rowIndents.length * cap.height;
  if (keys.size === 0) {
    page.writeCentred(
      below + 1,
      "Finish a round in full screen to light up the keys.",
      Style.muted,
    );
    return;
  }
  page.writeCentred(below + 1, legend());
  const weak = weaknesses(tallies);
  const weakKeys = weak.filter((tally) => !isPair(tally));
  page.writeLines(10, below + 3, weakestLines("Weakest keys", weakKeys));
  page.writeLines(42, below + 3, weakestLines("Weakest pairs", weak.filter(isPair)));
}
