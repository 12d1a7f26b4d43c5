import type { Host } from "../../../contract/screen.ts";
import { truncate } from "../../../text/layout.ts";
import { grouped } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/frame.ts";
import { type Line, type Span, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { difficultyAt, type MazeOptions, mapAt, tuningOf } from "../rules/options.ts";
import type { Maze, MazeView } from "../rules/types.ts";
import { largeDigits } from "./digits.ts";
import { cast, coinSprite, enemySprite, lifeSprite, potionSprite } from "./sprites.ts";

export const panelSize = { width: 22, height: 19 };

function label(text: string): Span {
  return span(text.padEnd(7), Style.muted);
}

function figure(value: number): Span {
  return span(grouped(value), Style.bold);
}

function lifeMarks(options: MazeOptions, { lives }: MazeView): (Span | string)[] {
  return Array.from({ length: tuningOf(options).lives }).flatMap((_, index) => [
    index < lives ? lifeSprite : span(" · ", Style.muted),
    " ",
  ]);
}

function bestLine({ score }: MazeView, best: number | undefined): Line {
  if (best === undefined) return "";
  return score > best ? span("New best!", Style.good | Style.bold) : [label("Best"), figure(best)];
}

/** Before a life begins, and in a chase, each enemy's habit stands in place of its state. */
function castLines(options: MazeOptions, view: MazeView): Line[] {
  return view.enemies.flatMap((enemy) => {
    const { name, state } = enemy;
    const doing = state === "chasing" || view.phase === "ready" ? cast[name].habit : state;
    return [
      [enemySprite(enemy, options, view), ` ${name.padEnd(6)}`, span(doing, Style.muted)],
      "",
    ];
  });
}

/** The score and the cast, beside the maze. */
export function drawPanel(frame: Frame, host: Host<Maze>, best: number | undefined): void {
  const { options, view } = host;
  const name = truncate(mapAt(options, view.level).name, frame.width);
  const coinPoints = grouped(difficultyAt(options, view.level).coinPoints);
  frame.writeLines(0, 0, [
    span(name, Style.accent | Style.bold | (options.ownMap ? Style.verbatim : Style.plain)),
    ...largeDigits(view.score, frame.ascii),
    bestLine(view, best),
    "",
    [label("Lives"), ...lifeMarks(options, view)],
    [label("Dots"), figure(view.dotsLeft)],
    "",
    ...castLines(options, view),
    [" ", potionSprite(frame.ascii), span("  potion: they run", Style.muted)],
    [coinSprite, span(` coin: ${coinPoints}`, view.coin ? Style.bold : Style.muted)],
  ]);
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
