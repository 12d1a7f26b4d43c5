import { type Finished, isRanked } from "../../../../contract/records.ts";
import { localTime } from "../../../../text/calendar.ts";
import { padEnd, padStart, truncate } from "../../../../text/layout.ts";
import { printable } from "../../../../text/printable.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import { blockSize } from "../../../../ui/terminal/widgets.ts";

const wideFrom = 76;

function figure(value: number | undefined, unit = ""): string {
  return value === undefined ? "-" : value.toFixed(1) + unit;
}

function remarkOn(result: Finished): string {
  if (result.details?.passed) return "passed";
  return isRanked(result) ? "" : "no record";
}

/** The latest rounds, newest first, as many as fit. */
export function drawRecentRounds(frame: Frame, results: readonly Finished[]): void {
  if (results.length === 0) {
    frame.writeCentred((frame.height >> 1) - 1, "Your rounds will be listed here.", Style.muted);
    return;
  }
  const isWide = frame.width >= wideFrom;
  const widths = isWide ? { when: 18, mode: 23 } : { when: 7, mode: 17 };
  const row = ([when = "", mode = "", wpm = "", right = "", time = "", remark = ""]: string[]) => [
    span(padEnd(when, widths.when), Style.muted),
    padEnd(truncate(printable(mode), widths.mode - 1), widths.mode),
    span(padStart(wpm, 6), Style.accent | Style.bold),
    padStart(right, 9),
    span(isWide ? `${padStart(time, 9)}  ${remark}` : "", Style.muted),
  ];
  const latest = results.slice(-Math.max(1, frame.height - 1)).reverse();
  const rows = latest.map((result) => {
    const { at, mode, figures } = result;
    const when = isWide ? localTime(at) : localTime(at).slice(5, 10);
    const { wpm, accuracy, seconds } = figures;
    return row([
      when,
      mode,
      figure(wpm),
      figure(accuracy, "%"),
      figure(seconds, " s"),
      remarkOn(result),
    ]);
  });
  const heading = row(["when", "mode", "wpm", "accuracy", "time"]).map((part) =>
    span(typeof part === "string" ? part : part.text, Style.muted),
  );
  const lines = [heading, ...rows];
  frame.centred(blockSize(lines)).writeLines(0, 0, lines, Style.verbatim);
}
