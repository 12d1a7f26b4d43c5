import type { Page } from "../../contract/records.ts";
import { itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import { type Line, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { blockSize, type KeyHint } from "../../ui/widgets.ts";
import { drawChrome } from "../common/chrome.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { gatherReports, overviewLines, type Report, totalsLines } from "./report.ts";

/** The room that a game's own page is promised. */
export const pageSize = { width: 78, height: 20 };

type Sheet = Page | { readonly title: string; readonly lines: readonly Line[] };

function sheetsOf(report: Report): Sheet[] {
  const own = report.pages.map((page) => ({ ...page, title: `${report.name}: ${page.title}` }));
  return report.totals.games === 0
    ? []
    : [{ title: report.name, lines: totalsLines(report) }, ...own];
}

/** The statistics as pages to leaf through. */
export async function showStatistics({ stack, context }: UiContext): Promise<void> {
  const reports = await gatherReports(context, {});
  const sheets = [
    { title: "all games", lines: overviewLines(reports) },
    ...reports.flatMap(sheetsOf),
  ];
  let index = 0;
  let top = 0;

  function turn(pages: number): void {
    index = (index + pages + sheets.length) % sheets.length;
    top = 0;
  }

  return stack.show((close) => ({
    minimum: () => ({ width: pageSize.width, height: pageSize.height + 2 }),
    draw(frame) {
      const sheet = itemAt(sheets, index);
      const height = Math.max(pageSize.height, frame.height - 4);
      const hidden = "lines" in sheet ? Math.max(0, sheet.lines.length - height) : 0;
      top = clamp(top, 0, hidden);
      const keys: KeyHint[] = [];
      if (sheets.length > 1) keys.push(["←→", "page"]);
      if (hidden > 0) keys.push(["↑↓", "scroll"]);
      const status = [
        span(sheet.title, Style.bold),
        span(`  ${index + 1} of ${sheets.length}`, Style.muted),
      ];
      const body = drawChrome(frame, {
        title: "statistics",
        status,
        keys,
        lastKeys: [["Esc", "back"]],
      });
      if ("lines" in sheet) {
        const shown = sheet.lines.slice(top, top + height);
        body.centred(blockSize(shown)).writeLines(0, 0, shown);
      } else {
        sheet.draw(body.centred(pageSize));
      }
    },
    input(input) {
      if (input.kind !== "key") return;
      const { name } = input;
      if (name === "left" || name === "shift+tab") turn(-1);
      else if (name === "right" || name === "tab") turn(1);
      else if (name === "up") top -= 1;
      else if (name === "down") top += 1;
      else if (name === "escape" || name === "q") close();
    },
  }));
}
