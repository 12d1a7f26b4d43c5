import type { Host } from "../../contract/screen.ts";
import { count, grouped } from "../../text/phrases.ts";
import type { Frame } from "../../ui/frame.ts";
import { type Line, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { blockSize, drawDialog, meter } from "../../ui/widgets.ts";
import { difficultyAt, secondsOf } from "./options.ts";
import { isFading } from "./sprites.ts";
import { tally } from "./tally.ts";
import type { Maze, MazeResult } from "./types.ts";

/** Why the ticks have stopped until a key is pressed. */
export type Hold = "start" | "pause";

/** The room that the longest banner and the ending need. */
export const bannerRoom = { width: 40, height: 11 };

function headline(text: string, tone: Style, more: string): Line {
  return [span(` ${text} `, tone | Style.inverse | Style.bold), ` ${more}`];
}

function countdown({ options, view }: Host<Maze>): Line {
  const { ticksLeft } = view.potion;
  const fading = isFading(options, view);
  const tone = fading ? Style.warning : Style.cyan;
  const bar = meter(ticksLeft / difficultyAt(options, view.level).potionTicks, 20, tone);
  const time = ` ${secondsOf(options, ticksLeft)} s`;
  return [span(fading ? "Fading! " : "Potion  ", tone | Style.bold), ...[bar].flat(), time];
}

/** The line beneath the maze. */
export function banner(host: Host<Maze>, hold: Hold | undefined): Line {
  const { view, result, events } = host;
  if (result) return "";
  if (hold === "pause") return headline("Paused", Style.accent, "Press any key to go on");
  if (hold === "start") return headline("Ready", Style.accent, "Press an arrow key to start");
  switch (view.phase) {
    case "ready":
      return headline("Ready", Style.accent, `Level ${view.level}`);
    case "cleared":
      return headline(`Level ${view.level} cleared`, Style.good, count(view.score, "point"));
    case "caught": {
      const catcher = events.findLast((event) => event.type === "caught")?.enemy;
      const left = `${count(view.lives, "life", "lives")} left`;
      return headline(`Caught by ${catcher}`, Style.bad, left);
    }
    case "playing":
      return view.potion.state === "using" ? countdown(host) : "";
  }
}

export function drawEnding(frame: Frame, host: Host<Maze>, result: MazeResult): void {
  const { dots, enemies, coins } = tally(host.events);
  const row = (name: string, value: number, style: Style = Style.plain): Line => [
    span(name.padEnd(17), Style.muted),
    span(grouped(value).padStart(9), style),
  ];
  const lines = [
    row("Score", result.score, Style.accent | Style.bold),
    row("Level", result.level, Style.bold),
    "",
    row("Dots eaten", dots),
    row("Enemies defeated", enemies),
    row("Coins taken", coins),
  ];
  const won = result.outcome === "won";
  const title = host.options.demo ? "End of the demo" : won ? "You won!" : "Game over";
  const tone = won ? Style.good : Style.bad;
  drawDialog(frame, blockSize(lines), title, tone).writeLines(0, 0, lines);
}
