import type { Report } from "../../app/statistics/report.ts";
import { type Figure, gameFigures, overallFigures } from "../../app/statistics/summary.ts";
import { clamp } from "../../engine/numbers.ts";
import { truncate } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import type { Page } from "../../ui/terminal/game-view.ts";
import type { Line } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import { blockSize, drawBox } from "../../ui/terminal/widgets.ts";
import { drawFigure } from "../common/figure.ts";
import { drawMoreButton } from "../common/lists.ts";
import { activityChart, resultsChart } from "./charts.ts";
import { ownPages } from "./own-pages.ts";
import { modeLines, overviewLines, totalsLines } from "./tables.ts";

/** One screenful of the statistics. */
export interface Sheet {
  /** The game whose tab it is under. */
  readonly tab: string;
  readonly title: string;
  /** Draws it scrolled down by `top` rows, and gives how far it can scroll. */
  draw(frame: Frame, top: number): number;
}

interface Summary {
  readonly figures: readonly Figure[];
  readonly lines: readonly Line[];
  readonly chart: Page;
  /** Its first line is a heading. */
  readonly table: readonly Line[];
}

const figuresHeight = 8;
const leastChartHeight = 9;
const widestSummary = 150;
const figureTints = [Style.accent, Style.good, Style.orange, Style.magenta];

function drawFigures(frame: Frame, figures: readonly Figure[]): void {
  const width = Math.floor(frame.width / figures.length);
  for (const [index, [figure, caption]] of figures.entries()) {
    const tile = frame.region({ x: index * width, y: 0, width, height: figuresHeight - 1 });
    drawFigure(tile, figure, caption, figureTints[index] ?? Style.accent);
  }
}

function drawSummary(frame: Frame, { figures, lines, chart, table }: Summary, top: number): number {
  const { width, height } = frame;
  const showsFigures = height >= 30 && width >= 60;
  if (showsFigures) drawFigures(frame, figures);
  const linesTop = showsFigures ? figuresHeight : 0;
  for (const [y, line] of lines.entries()) frame.writeCentred(linesTop + y, line);
  const chartTop = linesTop + lines.length;
  const [heading = "", ...rows] = table;
  const shown = clamp(height - chartTop - leastChartHeight - 1, 1, rows.length);
  const tableTop = height - shown - 1;
  const box = frame.region({ x: 0, y: chartTop, width, height: tableTop - chartTop });
  const inside = drawBox(box, Style.muted, truncate(chart.title, width - 6));
  chart.draw(inside.centred({ width: inside.width - 2, height: inside.height }));

  const hidden = rows.length - shown;
  const first = clamp(top, 0, hidden);
  const x = Math.floor((width - blockSize(table).width) / 2);
  frame.writeLines(x, tableTop, [heading, ...rows.slice(first, first + shown)]);
  if (hidden > 0) drawMoreButton(box, box.height - 1, first < hidden ? "down" : "up");
  return hidden;
}

function summarySheet(tab: string, title: string, summaryFor: (width: number) => Summary): Sheet {
  return {
    tab,
    title,
    draw(frame, top) {
      const height = frame.height > 30 ? frame.height - 2 : frame.height - 1;
      const page = frame.centred({ width: Math.min(frame.width, widestSummary), height });
      return drawSummary(page, summaryFor(page.width), top);
    },
  };
}

async function gameSheets(report: Report): Promise<Sheet[]> {
  const chart = resultsChart(report);
  const own = (await ownPages(report)).map(
    (page): Sheet => ({
      tab: report.name,
      title: `${report.name}: ${page.title}`,
      draw(frame) {
        page.draw(frame);
        return 0;
      },
    }),
  );
  const summary = summarySheet(report.name, report.name, (width) => ({
    figures: gameFigures(report),
    lines: totalsLines(report, width),
    chart,
    table: modeLines(report, width),
  }));
  return [summary, ...own];
}

/** A sheet on all the games, and then those of each game that has been played. */
export async function sheetsOf(reports: readonly Report[]): Promise<Sheet[]> {
  const chart = activityChart(reports);
  const overview = summarySheet("all", "all games", (width) => ({
    figures: overallFigures(reports),
    lines: [],
    chart,
    table: overviewLines(reports, width),
  }));
  const played = reports.filter((report) => report.totals.games > 0);
  return [overview, ...(await Promise.all(played.map(gameSheets))).flat()];
}
