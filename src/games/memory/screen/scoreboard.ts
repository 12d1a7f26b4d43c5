import { truncate } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/frame.ts";
import { joinLines, type Line, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { meter } from "../../../ui/widgets.ts";
import { pairsOn } from "../rules/board.ts";
import type { View } from "../rules/rules.ts";
import { expectedOn, shownName } from "../wording.ts";
import { rowsPerTally, talliesInRow } from "./geometry.ts";

/** One entry of the scoreboard. */
interface Tally {
  readonly label: string;
  readonly value: string;
  /** For a player, the share of all the pairs that is theirs. */
  readonly share?: number;
  /** The player to move. */
  readonly lit?: boolean;
}

const widestName = 18;

/** A name that fits every sentence and the scoreboard. It is to be drawn verbatim. */
export function shortName(name: string, ascii: boolean): string {
  const short = truncate(shownName(name), widestName);
  return ascii && short !== shownName(name) ? `${short.slice(0, -1)}.` : short;
}

export function talliesOf(view: View): Tally[] {
  const players = view.players.map(({ name, score }, seat) => ({
    label: name,
    value: String(score),
    share: score / pairsOn(view),
    lit: seat === view.turn,
  }));
  if (players.length > 1) return players;
  return [
    ...players,
    { label: "Turns", value: String(view.turns) },
    { label: "Expected", value: expectedOn(view) },
  ];
}

function labelOf({ label, share, lit }: Tally, ascii: boolean): Line {
  const quiet = share === undefined ? Style.muted : Style.plain;
  const style = lit ? Style.accent | Style.bold : quiet;
  return [span(lit ? "► " : "  ", style), span(shortName(label, ascii), style | Style.verbatim)];
}

export function drawScoresBeside(frame: Frame, view: View): void {
  for (const [index, tally] of talliesOf(view).entries()) {
    const y = index * rowsPerTally;
    frame.write(0, y, labelOf(tally, frame.ascii));
    frame.writeRight(y, tally.value, Style.bold);
    if (tally.share === undefined) continue;
    frame.write(
      2,
      y + 1,
      meter(tally.share, frame.width - 2, tally.lit ? Style.accent : Style.muted),
    );
  }
}

export function drawScoresAbove(frame: Frame, view: View): void {
  const entries = talliesOf(view).map((tally) =>
    joinLines([labelOf(tally, frame.ascii), span(tally.value, Style.bold)], " "),
  );
  for (let y = 0; y < frame.height; y++) {
    const row = entries.slice(y * talliesInRow, (y + 1) * talliesInRow);
    frame.writeCentred(y, joinLines(row, "  "));
  }
}
