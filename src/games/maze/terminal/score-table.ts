import { grouped } from "../../../text/phrases.ts";
import { lineWidth, type Span, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { HighScore } from "../top-ten.ts";

/** Three initials, each of which may be two columns wide. */
const nameWidth = 6;

export const scoreHeading = span(`     ${"name".padEnd(nameWidth)}    score  level`, Style.muted);

/** One place of a top ten, counted from 0. */
export function scoreRow(
  place: number,
  { score, level }: HighScore,
  initials: string | readonly Span[] | undefined,
  style: Style = Style.plain,
): Span[] {
  const name =
    typeof initials === "object" ? initials : [span(initials || "---", style | Style.verbatim)];
  const gap = " ".repeat(Math.max(0, nameWidth - lineWidth(name)));
  return [
    span(`${place + 1}.  `.padStart(5), style),
    ...name,
    span(`${gap}${grouped(score).padStart(9)}${String(level).padStart(7)}`, style),
  ];
}
