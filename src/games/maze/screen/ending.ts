import type { Host } from "../../../contract/screen.ts";
import { grouped } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/frame.ts";
import { type Line, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { blockSize, drawDialog } from "../../../ui/widgets.ts";
import type { Maze, MazeEvent, MazeResult } from "../rules/types.ts";

function row(name: string, value: number, style: Style = Style.plain): Line {
  return [span(name.padEnd(17), Style.muted), span(grouped(value).padStart(9), style)];
}

/** The score and what it was made of, in a box over the maze. */
export function drawEnding(frame: Frame, host: Host<Maze>, result: MazeResult): void {
  const times = (wanted: MazeEvent["type"]) =>
    host.events.filter(({ type }) => type === wanted).length;
  const lines = [
    row("Score", result.score, Style.accent | Style.bold),
    row("Level", result.level, Style.bold),
    "",
    row("Dots eaten", times("dot")),
    row("Enemies defeated", times("defeated")),
    row("Coins taken", times("coin")),
  ];
  const won = result.outcome === "won";
  const title = host.options.demo ? "End of the demo" : won ? "You won!" : "Game over";
  drawDialog(frame, blockSize(lines), title, won ? Style.good : Style.bad).writeLines(0, 0, lines);
}
