import {
  nextGame,
  nothingToShare,
  progressOf,
  streakCaption,
  streakSentence,
} from "../../app/daily/today.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { itemAt } from "../../engine/lists.ts";
import { type DailyReport, dailyReport } from "../../session/records/daily-report.ts";
import { addMonths } from "../../text/calendar.ts";
import { padEnd, truncate, wrap } from "../../text/layout.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import { drawBox, type KeyHint } from "../../ui/terminal/widgets.ts";
import { drawChrome } from "../common/chrome.ts";
import { drawFigure } from "../common/figure.ts";
import { drawSelection, rowAfterKey, selectedStyle } from "../common/lists.ts";
import { read } from "../common/reader.ts";
import { playFromMenu } from "../play/play-game.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { calendarSize, drawCalendar } from "./calendar.ts";

const sideBySide: Size = { width: 76, height: 18 };

function inset(frame: Frame): Frame {
  return frame.centred({ width: frame.width - 2, height: frame.height });
}

/** Today's games with their results, the streak, a calendar, and the lines to share. */
class DailyScene implements Scene {
  readonly #ui: UiContext;
  readonly #report: DailyReport;
  readonly #close: (chosen: ListedGame | undefined) => void;
  #row: number;
  #monthsBack = 0;

  constructor(ui: UiContext, report: DailyReport, close: (chosen: ListedGame | undefined) => void) {
    this.#ui = ui;
    this.#report = report;
    this.#close = close;
    const next = nextGame(report);
    this.#row = next ? report.games.indexOf(next) : 0;
  }

  minimum(): Size {
    return { width: 36, height: this.#report.games.length + 4 };
  }

  draw(frame: Frame): void {
    const { date, share } = this.#report;
    const sharing: KeyHint[] = share.length > 0 ? [["s", "share"]] : [];
    const body = drawChrome(frame, {
      title: "daily",
      player: this.#ui.context.shownPlayer,
      subtitle: date,
      status: progressOf(this.#report),
      keys: [["Enter", "play"], ...sharing, ["↑↓", "move"], ["←→", "month"]],
      lastKeys: [["Esc", "back"]],
    });
    if (body.width >= sideBySide.width && body.height >= sideBySide.height) this.#drawWide(body);
    else this.#drawNarrow(inset(body));
  }

  input(input: Input): void {
    if (input.kind !== "key") return;
    const { name } = input;
    const { games, share } = this.#report;
    if (name === "escape" || name === "q") this.#close(undefined);
    else if (name === "enter" || name === "space") this.#close(itemAt(games, this.#row).manifest);
    else if (name === "left") this.#monthsBack = Math.min(this.#monthsBack + 1, 1200);
    else if (name === "right") this.#monthsBack = Math.max(this.#monthsBack - 1, 0);
    else if (name === "s" && share.length > 0) this.#share();
    else this.#row = rowAfterKey(name, this.#row, games.length) ?? this.#row;
  }

  /** The lines go to the clipboard, and are shown with nothing beside them, to be selected. */
  #share(): void {
    const { stack } = this.#ui;
    const { share } = this.#report;
    stack.display.copy?.(`${share.join("\n")}\n`);
    const advice = stack.display.copy
      ? "These lines were sent to your clipboard. If they did not arrive, hold Shift and select them."
      : "To copy these lines, hold Shift and select them.";
    stack.follow(() =>
      read(stack, "share", (width) => [
        ...share.flatMap((line) => wrap(line, width)),
        "",
        ...wrap(advice, width).map((line) => span(line, Style.muted)),
      ]),
    );
  }

  #drawWide(body: Frame): void {
    const { games, share, streak } = this.#report;
    const height = body.height > 24 ? Math.round(body.height * 0.92) : body.height;
    const page = body.centred({
      width: Math.min(body.width - 2, Math.max(78, Math.round(height * 3.4))),
      height,
    });
    const isLarge = height >= 34 && page.width >= 110;
    const right = isLarge ? Math.floor(page.width / 2) : calendarSize.width + 4;
    const left = page.width - right - 1;
    const pitch = isLarge ? Math.floor((height - 18) / games.length) : height >= 20 ? 2 : 1;
    const upper = (games.length - 1) * pitch + (isLarge ? 7 : 3);
    const box = (x: number, y: number, width: number, rows: number, title: string) =>
      inset(drawBox(page.region({ x, y, width, height: rows }), Style.muted, title));

    const list = box(0, 0, left, upper, "Today");
    this.#drawGames(list, isLarge ? 2 : 0, pitch, isLarge);
    const lines = box(0, upper, left, height - upper, "To share");
    const shown =
      share.length > 0
        ? share.map((line) => truncate(line, lines.width))
        : wrap(nothingToShare, lines.width);
    const middle = lines.centred({ width: lines.width, height: shown.length });
    middle.writeLines(0, 0, shown, share.length > 0 ? Style.plain : Style.muted);
    lines.onClick({ x: 0, y: 0, width: lines.width, height: lines.height }, "s");

    const streakRows = isLarge ? 12 : 8;
    const days = box(left + 1, 0, right, streakRows, "Streak");
    const caption = streakCaption(this.#report);
    drawFigure(days, String(streak), caption, streak > 0 ? Style.orange : Style.muted);
    this.#drawCalendar(box(left + 1, streakRows, right, height - streakRows, "Calendar"));
  }

  #drawNarrow(body: Frame): void {
    const rows = this.#report.games.length;
    const pitch = body.height >= rows * 2 + calendarSize.height + 3 ? 2 : 1;
    const top = body.height > rows + 2 ? 1 : 0;
    const below = top + (rows - 1) * pitch + 2;
    this.#drawGames(body, top, pitch, false);
    body.writeCentred(below, streakSentence(this.#report), Style.bold);
    const rest = body.region({
      x: 0,
      y: below + 2,
      width: body.width,
      height: calendarSize.height,
    });
    if (rest.height === calendarSize.height) this.#drawCalendar(rest);
  }

  #drawGames(frame: Frame, top: number, pitch: number, thick: boolean): void {
    for (const [index, { manifest, result, summary }] of this.#report.games.entries()) {
      const y = top + index * pitch;
      const lit = index === this.#row;
      const tone = !result ? Style.muted : result.outcome === "lost" ? Style.warning : Style.good;
      if (lit) drawSelection(frame, y, thick);
      frame.write(0, y, [
        span(`${lit ? "▸" : " "} ${padEnd(manifest.name, 9)}`, lit ? selectedStyle : Style.bold),
        span(truncate(summary ?? "not played yet", frame.width - 11), lit ? selectedStyle : tone),
      ]);
      frame.onClick({ x: 0, y, width: frame.width, height: pitch }, () => this.#close(manifest));
    }
  }

  #drawCalendar(frame: Frame): void {
    const room = frame.centred({
      width: frame.width,
      height: frame.height < 17 ? calendarSize.height : frame.height - 2,
    });
    drawCalendar(room, this.#report, addMonths(this.#report.date, -this.#monthsBack));
    room.writeButton(0, 0, " ◂ ", "left", Style.accent);
    if (this.#monthsBack > 0) room.writeButton(room.width - 3, 0, " ▸ ", "right", Style.accent);
  }
}

/** Shows the daily games, and plays those that are chosen, until the player leaves. */
export async function showDaily(ui: UiContext): Promise<void> {
  for (;;) {
    const report = await dailyReport(ui.context);
    const chosen = await ui.stack.show<ListedGame | undefined>(
      (close) => new DailyScene(ui, report, close),
    );
    if (!chosen) return;
    await playFromMenu(ui, chosen, { daily: true });
  }
}
