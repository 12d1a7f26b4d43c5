import type { Line } from "../../../../ui/terminal/line.ts";
import { span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import { meter } from "../../../../ui/terminal/widgets.ts";

const meterWidth = 8;

/** Today's typing against a goal in minutes. A goal of 0 is none. */
export function goalLine(seconds: number, goal: number): Line {
  const minutes = Math.floor(Math.round(seconds) / 60);
  const today = span("Today ", Style.muted);
  if (goal === 0) return [today, `${minutes} min`];
  const isMet = minutes >= goal;
  const bar = meter(seconds / 60 / goal, meterWidth, isMet ? Style.good : Style.accent);
  return [today, ...bar, isMet ? ` ${minutes} min, goal met` : ` ${minutes} of ${goal} min`];
}
