import type { Finished } from "../../contract/records.ts";
import { sum } from "../../engine/numbers.ts";
import { padEnd, padStart, truncate } from "../../text/layout.ts";
import { count, grouped } from "../../text/phrases.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import type { Page } from "../../ui/terminal/game-view.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { Statistics } from "../../ui/terminal/undivided.ts";
import { meter } from "../../ui/terminal/widgets.ts";
import { addResults, gamesWon, type Rivalry } from "./family/rivalries.ts";
import { playerHue } from "./terminal/colours.ts";
import { shownName } from "./wording.ts";

const nameWidth = 18;
const widestBar = 36;
const usualWidth = 80;

function column(page: Frame): Frame {
  return page.centred({ width: Math.min(page.width, usualWidth), height: page.height });
}

function gamesOf({ players, draws }: Rivalry): number {
  return draws + sum(players.map(({ wins }) => wins));
}

/** Each player's games and wins against anyone, the most wins first. */
function playerTotals(rivalries: readonly Rivalry[]) {
  const totals = new Map<string, { name: string; games: number; wins: number }>();
  for (const rivalry of rivalries) {
    for (const { name, wins } of rivalry.players) {
      const known = totals.get(name.toLowerCase()) ?? { name, games: 0, wins: 0 };
      const games = known.games + gamesOf(rivalry);
      totals.set(name.toLowerCase(), { name: known.name, games, wins: known.wins + wins });
    }
  }
  return [...totals.values()].sort((one, other) => other.wins - one.wins);
}

interface Row {
  readonly name: string;
  readonly wins: number;
  readonly games: number;
}

function winsLine({ name, wins, games }: Row, hue: Style, width: number): Line {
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

export function statistics(results: readonly Finished[]): Statistics {
  const rivalries = addResults([], results)
    .filter(({ players }) => players.length > 1)
    .reverse();
  const totals = playerTotals(rivalries);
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
  const headToHead = rivalries.map(({ players, draws }) => ({ players, draws }));
  return {
    figures: { players: totals, headToHead },
    pages: rivalries.length > 0 ? pages : [],
    sentences: rivalries.flatMap((rivalry) => gamesWon(rivalry, shownName)),
  };
}
