import type { FlagValues } from "../../contract/flags.ts";
import type { Page } from "../../contract/records.ts";
import { sum } from "../../engine/numbers.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { canDraw, colours, needsAscii } from "../../node/terminal/abilities.ts";
import { complain, write } from "../../node/terminal/output.ts";
import { printout } from "../../node/terminal/printout.ts";
import {
  gatherReports,
  overviewLines,
  type Report,
  totalsLines,
} from "../../scenes/stats/report.ts";
import { pageSize } from "../../scenes/stats/stats-viewer.ts";
import type { Context } from "../../session/context.ts";
import { printableJson } from "../../text/printable.ts";
import { Frame, type Size } from "../../ui/frame.ts";
import { type Line, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { paletteFor } from "../../ui/theme.ts";
import { loadContext } from "../context.ts";

function jsonOf({ name, totals, figures }: Report): object {
  return { game: name, ...totals, ...figures };
}

function printer({ common }: Context) {
  const palette = canDraw() && !common.plain ? paletteFor(common.theme, colours()) : undefined;

  function render(size: Size, draw: Page["draw"]): string {
    const frame = Frame.blank(size, common.ascii || needsAscii());
    draw(frame);
    return printout(frame.cells, palette);
  }

  return {
    lines: (lines: readonly Line[]) =>
      render({ width: 80, height: lines.length }, (frame) => frame.writeLines(0, 0, lines)),
    page: (page: Page) => render(pageSize, (frame) => page.draw(frame)),
  };
}

export async function statsCommand({ game, ...given }: FlagValues): Promise<void> {
  const only = game === undefined ? undefined : manifestNamed(String(game));
  const context = await loadContext(given, only);
  context.warnings.forEach(complain);
  const reports = await gatherReports(context, given, only);
  const report = only && reports[0];

  if (context.common.json) {
    const games = sum(reports.map(({ totals }) => totals.games));
    const byGame = Object.fromEntries(reports.map((each) => [each.name, jsonOf(each)]));
    return write(`${printableJson(report ? jsonOf(report) : { games, byGame })}\n`);
  }
  const print = printer(context);
  if (!report) return write(print.lines(overviewLines(reports)));
  const heading = (title: string) => print.lines([span(title, Style.accent | Style.bold)]);
  const pages = report.pages.map((page) => heading(page.title) + print.page(page));
  return write([heading(report.name) + print.lines(totalsLines(report)), ...pages].join("\n"));
}
