// Draws one frame of the game.
import { truncate } from "../../../text/layout.ts";
import type { Art } from "../../../ui/terminal/art.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { joinLines, type Line, lineWidth, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { GuessingModel } from "../controls/model.ts";
import { latin } from "../rules/letters.ts";
import type { View } from "../rules/rules.ts";
import { drawScene } from "./figure.ts";
import { clueRows, type Layout, layOut, textWidthIn } from "./layout.ts";
import { drawTileRows, tileRows, wordTiles } from "./word.ts";
import { wordCells, wordRows } from "./word-rows.ts";

export interface Picture extends GuessingModel {
  readonly art: Art;
  /** How far the figure's reaction to the last guess has got, from 0 to 1. */
  readonly progress: number;
  drawPanel(frame: Frame): void;
  drawMessage(frame: Frame): void;
}

const mostDots = 8;

function triesLine({ triesLeft, tries }: View, width: number): Line {
  const tone = triesLeft > 1 ? Style.accent : triesLeft === 1 ? Style.warning : Style.bad;
  const words = ["Tries left: ", span(String(triesLeft), tone | Style.bold)];
  if (tries > mostDots || lineWidth(words) + 1 + tries > width) return words;
  const dots = [
    span("●".repeat(triesLeft), tone),
    span("○".repeat(tries - triesLeft), Style.muted),
  ];
  return [...words, " ", ...dots];
}

/** The letters guessed. Where they do not all fit, the misses are the ones to keep. */
function guessedLines({ guessed, missed }: View, { width, height }: Frame): Line[] {
  if (guessed.length === 0) return [];
  const spanOf = (letter: string) =>
    span(letter, (missed.includes(letter) ? Style.bad : Style.good | Style.bold) | Style.verbatim);
  const label = span("Guessed: ", Style.muted);
  const letters = guessed.map(spanOf);
  const spaced = joinLines([label, joinLines(letters, " ")], "");
  if (lineWidth(spaced) <= width) return [spaced];
  if (height > 2) return [label, ...wordRows(letters, width).filter((row) => row !== "")];
  const tight = [label, ...letters];
  return [
    lineWidth(tight) <= width ? tight : [span("Missed: ", Style.muted), ...missed.map(spanOf)],
  ];
}

function drawCentred(frame: Frame, lines: readonly Line[]): void {
  for (const [y, line] of lines.entries()) frame.writeCentred(y, line);
}

/** Large tiles show only capitals, so a word that is won also stands as it is written. */
function captionLine({ view, tiles, caption }: Picture, layout: Layout): Line {
  const { width } = layout.about;
  const about = span(truncate(caption.join(" · "), width), Style.muted);
  if (!layout.tileScale || view.state !== "won") return about;
  const both = joinLines([joinLines(wordCells(tiles), " "), about], "   ");
  return lineWidth(both) <= width ? both : about;
}

function drawWord(frame: Frame, { tiles }: Picture, scale: number | undefined): void {
  if (scale === undefined) {
    drawCentred(frame, wordRows(wordCells(tiles), textWidthIn(frame.width)));
    return;
  }
  drawTileRows(frame, tileRows(wordTiles(tiles), scale, frame.width) ?? [], scale);
}

function largestTile({ scripts }: View, { ascii }: Frame): number {
  // The large letters are Latin, and are drawn in half blocks.
  return !ascii && scripts.every((script) => script === latin) ? Infinity : 0;
}

export function drawPicture(frame: Frame, picture: Picture): void {
  const { view, art, latest, progress } = picture;
  const layout = layOut(view, frame, largestTile(view, frame));
  if (layout.scene)
    drawScene(frame.region(layout.scene), art, view, { to: latest?.type, progress });
  const facts = frame.region(layout.facts);
  drawCentred(facts, [triesLine(view, facts.width), ...guessedLines(view, facts)]);
  drawWord(frame.region(layout.word), picture, layout.tileScale);
  const clue = clueRows(view, frame.width).map((row) => span(row, Style.accent | Style.verbatim));
  drawCentred(frame.region(layout.about), [captionLine(picture, layout), ...clue]);
  picture.drawMessage(frame.region(layout.message));
  picture.drawPanel(frame.region(layout.panel));
}
