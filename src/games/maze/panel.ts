import { truncate } from "../../text/layout.ts";
import { grouped } from "../../text/phrases.ts";
import type { Frame } from "../../ui/frame.ts";
import { type Line, type Span, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { type MazeOptions, mapAt, tuningOf } from "./options.ts";
import { cast, coinSprite, enemySprite, potionSprite } from "./sprites.ts";
import type { MazeView } from "./types.ts";

export const panelSize = { width: 22, height: 19 };

function label(text: string): Span {
  return span(text.padEnd(7), Style.muted);
}

function figure(value: number): Span {
  return span(grouped(value), Style.bold);
}

function lifeMarks(options: MazeOptions, { lives }: MazeView): Span[] {
  const spent = tuningOf(options).lives - lives;
  return [span("● ".repeat(lives), Style.bold), span("· ".repeat(spent), Style.muted)];
}

function castLines(options: MazeOptions, view: MazeView): Line[] {
  return view.enemies.flatMap((enemy) => {
    const { name, state } = enemy;
    const doing = state === "chasing" ? cast[name].habit : state;
    return [
      [enemySprite(enemy, options, view), ` ${name.padEnd(6)}`, span(doing, Style.muted)],
      "",
    ];
  });
}

/** The score and the cast, beside the maze. */
export function drawPanel(frame: Frame, options: MazeOptions, view: MazeView): void {
  const name = truncate(mapAt(options, view.level).name, frame.width);
  const { coin } = view;
  frame.writeLines(0, 0, [
    span(name, Style.accent | Style.bold | (options.ownMap ? Style.verbatim : Style.plain)),
    "",
    [label("Score"), figure(view.score)],
    [label("Lives"), ...lifeMarks(options, view)],
    [label("Level"), figure(view.level)],
    [label("Dots"), figure(view.dotsLeft)],
    "",
    "",
    ...castLines(options, view),
    "",
    [" ", potionSprite(frame.ascii), span("  potion: they run", Style.muted)],
    coin ? [coinSprite, ` coin: ${grouped(coin.points)}`] : "",
  ]);
}

/** The same figures for the header, when there is no room for the panel. */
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
