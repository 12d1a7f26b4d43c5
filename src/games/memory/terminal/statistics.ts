import { padEnd, padStart, truncate } from "../../../text/layout.ts";
import { count, grouped } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import type { Page } from "../../../ui/terminal/game-view.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { meter } from "../../../ui/terminal/widgets.ts";
import { gamesOf, type Rivalry } from "../family/rivalries.ts";
import type { MemoryStatistics, Wins } from "../statistics.ts";
import { shownName } from "../wording.ts";
import { playerHue } from "./colours.ts";

const nameWidth = 18;
const widestBar = 36;
const usualWidth = 80;

function column(page: Frame): Frame {
  return page.centred({ width: Math.min(page.width, usualWidth), height: page.height });
}

function winsLine({ name, wins, games }: Wins, hue: Style, width: number): Line {
  const label = padEnd(truncate(shownName(name), nameWidth), nameWidth);
  const figure = padStart(`won ${grouped(wins)} of ${grouped(games)}`, 14);
  const barWidth = Math.max(0, Math.min(widestBar, width - nameWidth - figure.length - 2));
  return [span(label, hue | Style.verbatim), `${figure}  `, ...meter(wins / games, barWidth, hue)];
}

function rivalryLines(rivalry: Rivalry, width: number): Line[] {
  const games = gamesOf(rivalry);
  return [
    span(`${count(games, "game")}, ${grouped(rivalry.draws)} drawn`, Style.muted),
    ...rivalry.players.map((player, seat) =>
      winsLine({ ...player, games }, playerHue(rivalry.players, seat), width),
    ),
    "",
  ];
}

export function statisticsPages({ rivalries, totals }: MemoryStatistics): Page[] {
  const pages: Page[] = [
    {
      title: "Players",
      draw(page) {
        const frame = column(page);
        const lines = totals.map((row) => winsLine(row, Style.accent, frame.width));
        frame.writeLines(0, 0, lines);
      },
    },
    {
      title: "Head to head",
      draw(page) {
        const frame = column(page);
        let y = 0;
        for (const rivalry of rivalries) {
          const lines = rivalryLines(rivalry, frame.width);
          if (y + lines.length - 1 > frame.height) break;
          frame.writeLines(0, y, lines);
          y += lines.length;
        }
      },
    },
  ];
  return rivalries.length > 0 ? pages : [];
}
