import { itemAt } from "../../../../engine/lists.ts";
import { type Span, span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";

export const mostBars = 15;
const bars = "▁▂▃▄▅▆▇█";
/** The bars cover at least this ratio of speeds, so that chance does not look like a trend. */
const leastRange = 1.5;
const telling = 0.1;

/** Some speeds as a row of bars, followed by the first, the last and the gain. */
export function speedBars(speeds: readonly number[]): Span[] {
  const [first, last] = [itemAt(speeds, 0), itemAt(speeds, speeds.length - 1)];
  const least = Math.min(...speeds);
  const range = Math.max(Math.max(...speeds), least * leastRange) - least || 1;
  const barFor = (speed: number) =>
    itemAt(bars, Math.round(((speed - least) / range) * (bars.length - 1)));
  const change = last / first - 1;
  const tone = change >= telling ? Style.good : change <= -telling ? Style.bad : Style.muted;
  const gain = Math.round(last) - Math.round(first);
  const row = speeds.map(barFor).join("");
  return [
    span(row.padEnd(mostBars + 1), Style.accent),
    span(`${first.toFixed(0).padStart(3)} → `, Style.muted),
    span(last.toFixed(0).padStart(3), Style.bold),
    span(`${gain > 0 ? "+" : ""}${gain}`.padStart(5), tone),
  ];
}
