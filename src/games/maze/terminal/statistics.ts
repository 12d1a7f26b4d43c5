import { localDate } from "../../../text/calendar.ts";
import type { Page } from "../../../ui/terminal/game-view.ts";
import { span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { blockSize } from "../../../ui/terminal/widgets.ts";
import type { ScoreTable } from "../statistics.ts";
import { scoreHeading, scoreRow } from "./score-table.ts";

export function pageOf({ title, scores }: ScoreTable): Page {
  const rows = scores.map((each, place) => [
    ...scoreRow(place, each, each.initials, place === 0 ? Style.accent | Style.bold : Style.plain),
    span(`   ${localDate(each.at)}`, Style.muted),
  ]);
  const lines = [[scoreHeading, span("   played on", Style.muted)], ...rows];
  return {
    title,
    draw: (frame) =>
      frame.centred({ ...blockSize(lines), height: frame.height }).writeLines(0, 0, lines),
  };
}
