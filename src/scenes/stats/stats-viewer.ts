import { gatherReports } from "../../app/statistics/report.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import { truncate } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { drawChrome } from "../common/chrome.ts";
import { tell } from "../common/dialogs.ts";
import { drawFooter } from "../common/footer.ts";
import { selectedStyle } from "../common/lists.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { type Sheet, sheetsOf } from "./sheets.ts";
import { noResults } from "./tables.ts";

/** The rows that a game's own page is promised. The tabs show only where there are more. */
const pageHeight = 20;
const scrollKeys: Readonly<Record<string, number>> = { up: -1, down: 1, pageup: -5, pagedown: 5 };

function drawTabs(
  frame: Frame,
  sheets: readonly Sheet[],
  shown: Sheet,
  turnTo: (index: number) => void,
): void {
  const tabs = [...new Set(sheets.map(({ tab }) => tab))];
  let x = Math.max(0, Math.floor((frame.width - tabs.join("  ").length - 2) / 2));
  for (const tab of tabs) {
    const open = () => turnTo(sheets.findIndex((sheet) => sheet.tab === tab));
    x = frame.writeButton(x, 0, ` ${tab} `, open, tab === shown.tab ? selectedStyle : Style.muted);
  }
}

/** The statistics as pages to leaf through, opened at one game if it has been played. */
export async function showStatistics(
  { stack, context }: UiContext,
  game?: string,
  given: FlagValues = {},
): Promise<void> {
  const reports = await gatherReports(context, given);
  if (reports.every(({ totals }) => totals.games === 0))
    return tell(stack, "Statistics", noResults);
  const sheets = await sheetsOf(reports);
  let index = Math.max(
    0,
    sheets.findIndex(({ tab }) => tab === game),
  );
  let top = 0;
  let furthest = 0;

  function turnTo(wanted: number): void {
    index = (wanted + sheets.length) % sheets.length;
    top = 0;
  }

  function draw(frame: Frame): void {
    const sheet = itemAt(sheets, index);
    const place = `  ${index + 1} of ${sheets.length}`;
    const player = context.shownPlayer;
    const title = truncate(sheet.title, frame.width - place.length - (player ? 25 : 15));
    const status = [span(title, Style.bold), span(place, Style.muted)];
    const body = drawChrome(frame, { title: "statistics", player, status, keys: [] });
    const tabRows = clamp(body.height - pageHeight, 0, body.height > 24 ? 2 : 1);
    if (tabRows > 0) drawTabs(body, sheets, sheet, turnTo);
    const page = body.region({ x: 1, y: tabRows, width: body.width - 2, height: body.height });
    furthest = sheet.draw(page, top);
    const scrolling: KeyHint[] = furthest > 0 ? [["↑↓", "scroll"]] : [];
    drawFooter(frame, [["←", "previous"], ["→", "next"], ...scrolling], [["Esc", "back"]]);
  }

  return stack.show((close) => ({
    minimum: () => ({ width: 44, height: pageHeight + 2 }),
    draw,
    input(input) {
      if (input.kind !== "key") return;
      const { name } = input;
      if (name === "left" || name === "shift+tab") turnTo(index - 1);
      else if (name === "right" || name === "tab") turnTo(index + 1);
      else if (name === "escape" || name === "q") close();
      else top = clamp(top + (scrollKeys[name] ?? 0), 0, furthest);
    },
  }));
}
