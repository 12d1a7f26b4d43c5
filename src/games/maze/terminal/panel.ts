import { truncate } from "../../../text/layout.ts";
import { grouped } from "../../../text/phrases.ts";
import type { Art } from "../../../ui/terminal/art.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { type Line, type Span, span } from "../../../ui/terminal/line.ts";
import { drawSprite } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { type Model, remarkOn } from "../model.ts";
import type { MazeView } from "../rules/types.ts";
import { largeDigits } from "./digits.ts";
import { cast, coinLook, enemyLook, type Look, potionLook } from "./sprites.ts";

export const panelSize: Size = { width: 22, height: 19 };
export const largePanelSize: Size = { width: 28, height: 37 };

const mostLifeMarks = 7;

/** One line of the legend. */
interface Entry {
  readonly look: Look;
  readonly name: string;
  readonly remark: string;
}

function label(text: string): Span {
  return span(text.padEnd(7), Style.muted);
}

function figure(value: number): Span {
  return span(grouped(value), Style.bold);
}

function bestLine({ score }: MazeView, best: number | undefined): Line {
  if (best === undefined) return "";
  return score > best ? span("New best!", Style.good | Style.bold) : [label("Best"), figure(best)];
}

function titleLine({ options, mapName }: Model, width: number): Line {
  const speed = options.speed && options.speed !== "normal" ? `  ${options.speed}` : "";
  const name = truncate(mapName, width - speed.length);
  const style = Style.accent | Style.bold | (options.ownMap ? Style.verbatim : Style.plain);
  return [span(name, style), span(speed, Style.muted)];
}

function figureLines({ view, best, nextLife }: Model): Line[] {
  const { lives, dotsLeft } = view;
  const marks = span("● ".repeat(lives), Style.yellow | Style.bold);
  return [
    bestLine(view, best),
    [label("Dots"), figure(dotsLeft)],
    [label("Lives"), lives > mostLifeMarks || lives === 0 ? figure(lives) : marks],
    nextLife === undefined ? "" : span(`One more at ${grouped(nextLife)}`, Style.muted),
  ];
}

function legend(model: Model, frame: Frame): Entry[] {
  const { view, coinPoints } = model;
  return [
    ...view.enemies.map((enemy) => ({
      look: enemyLook(enemy, model, frame.coloured),
      name: enemy.name,
      remark: remarkOn(enemy, view),
    })),
    { look: potionLook(frame.ascii), name: "Potion", remark: "they run" },
    { look: coinLook, name: "Coin", remark: grouped(coinPoints) },
  ];
}

/** The score and the cast, beside the maze. */
export function drawPanel(frame: Frame, model: Model): void {
  const entries = legend(model, frame).flatMap(({ look, name, remark }): Line[] => [
    [span(look.text.padStart(2).padEnd(3), look.style), ` ${name} `, span(remark, Style.muted)],
    ...(name in cast ? [""] : []),
  ]);
  frame.writeLines(0, 0, [
    titleLine(model, frame.width),
    ...largeDigits(model.view.score, frame.ascii),
    ...figureLines(model),
    "",
    ...entries,
  ]);
}

/** The same with pictures, for a large window. */
export function drawLargePanel(frame: Frame, model: Model, art: Art): void {
  frame.write(0, 0, titleLine(model, frame.width));
  const score = largeText(String(model.view.score));
  if (score) drawSprite(frame, 0, 2, score, { tint: Style.plain });
  frame.writeLines(0, 6, figureLines(model));
  for (const [index, { look, name, remark }] of legend(model, frame).entries()) {
    const y = 13 + 4 * index;
    drawSprite(frame, 0, y, art.sprite(look.picture), look);
    frame.writeLines(8, y + 1, [span(name, Style.bold), span(remark, Style.muted)]);
  }
}

/** For the header, which is there even when the panel has no room. */
export function statusLine(view: MazeView): Line {
  return [
    span("Score ", Style.muted),
    figure(view.score),
    span("  Lives ", Style.muted),
    figure(view.lives),
    span("  Level ", Style.muted),
    figure(view.level),
  ];
}
