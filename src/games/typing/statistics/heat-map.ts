import { itemAt } from "../../../engine/lists.ts";
import { padEnd } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/frame.ts";
import { joinLines, type Line, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { errorRate, isPair, overall, type Tally, textOf, wordsAMinute } from "../coach/tally.ts";
import { costOf, weaknesses } from "../coach/weakness.ts";
import { type KeyboardName, keyboards } from "./keyboards.ts";

/** A key's heat shows in the weight of its shading, so it needs no colour. */
const heats = [
  { name: "strong", below: -0.08, shade: "·", ascii: ".", style: Style.good },
  { name: "usual", below: 0.1, shade: "░", ascii: "-", style: Style.plain },
  { name: "weak", below: 0.25, shade: "▒", ascii: "+", style: Style.warning },
  { name: "weakest", below: Infinity, shade: "█", ascii: "#", style: Style.bad },
] as const;
type Heat = (typeof heats)[number];

const keyWidth = 6;
const rowHeight = 3;
const rowIndents = [0, 2, 4, 6];
const mostWeakest = 4;
const pageSize = { width: 76, height: 20 };

function shadeOf(heat: Heat, frame: Frame): string {
  return frame.ascii ? heat.ascii : heat.shade;
}

function drawKey(frame: Frame, key: string, tally: Tally | undefined, usual: Tally): void {
  if (!tally) {
    frame.writeCentred(0, key, Style.muted);
    return;
  }
  const cost = costOf(tally, usual);
  const heat = heats.find(({ below }) => cost < below) ?? heats[1];
  const shade = shadeOf(heat, frame);
  frame.write(0, 0, [shade, span(` ${key} `, heat.style | Style.bold), shade], heat.style);
  if (tally.timed > 0) frame.writeCentred(1, wordsAMinute(tally).toFixed(0), Style.muted);
}

function legend(frame: Frame): Line {
  const shades = heats.map((heat) => [
    span(shadeOf(heat, frame).repeat(2), heat.style),
    span(` ${heat.name}`, Style.muted),
  ]);
  return joinLines([...shades, span("numbers are wpm", Style.muted)], "   ");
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
  const usual = overall(tallies);
  const keys = new Map(tallies.filter((one) => !isPair(one)).map((one) => [one.key, one]));
  for (const [row, characters] of keyboards[name].entries()) {
    for (const [column, key] of characters.split("").entries()) {
      const x = itemAt(rowIndents, row) + column * keyWidth;
      const cap = page.region({ x, y: row * rowHeight, width: keyWidth - 1, height: 2 });
      drawKey(cap, key, keys.get(key), usual);
    }
  }

  const below = rowIndents.length * rowHeight;
  if (keys.size === 0) {
    page.writeCentred(
      below + 1,
      "Finish a round in full screen to light up the keys.",
      Style.muted,
    );
    return;
  }
  page.writeCentred(below, legend(page));
  const weak = weaknesses(tallies).map(({ tally }) => tally);
  const weakKeys = weak.filter((tally) => !isPair(tally));
  page.writeLines(10, below + 2, weakestLines("Weakest keys", weakKeys));
  page.writeLines(42, below + 2, weakestLines("Weakest pairs", weak.filter(isPair)));
}
