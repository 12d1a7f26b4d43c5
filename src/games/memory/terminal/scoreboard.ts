import { truncate } from "../../../text/layout.ts";
import { count } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { joinLines, type Line, lineWidth, span } from "../../../ui/terminal/line.ts";
import { drawSprite, spriteSize } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { meter } from "../../../ui/terminal/widgets.ts";
import { type Rivalry, winsOf } from "../family/rivalries.ts";
import { pairsOn } from "../rules/board.ts";
import type { View } from "../rules/rules.ts";
import { expectedOn, shownName } from "../wording.ts";
import { playerHue } from "./colours.ts";
import { rowsPerTally, talliesInRow } from "./layout.ts";

/** One entry of the scoreboard. */
interface Tally {
  readonly label: string;
  readonly value: string;
  readonly hue: Style;
  /** For a player, the share of all the pairs that is theirs. */
  readonly share?: number;
  /** The games that a player has won against these same opponents. */
  readonly wins?: number | undefined;
  /** The player to move. */
  readonly lit?: boolean;
}

const widestName = 18;

/** A name that fits every sentence and the scoreboard. It is to be drawn verbatim. */
export function shortName(name: string, width = widestName): string {
  const shown = shownName(name);
  const isCrampedComputer = shown !== name && shown.length > width;
  return truncate(isCrampedComputer ? shown.replace(" computer", "") : shown, width);
}

export function talliesOf(view: View, rivalry?: Rivalry): Tally[] {
  const contest = view.players.length > 1;
  const players = view.players.map(({ name, score }, seat) => ({
    label: name,
    value: String(score),
    hue: playerHue(view.players, seat),
    share: score / pairsOn(view),
    wins: contest && rivalry ? winsOf(rivalry, name) : undefined,
    lit: seat === view.turn,
  }));
  if (contest) return players;
  return [
    ...players,
    { label: "Turns", value: String(view.turns), hue: Style.muted },
    { label: "Expected", value: expectedOn(view), hue: Style.muted },
  ];
}

function labelOf({ label, hue, lit }: Tally, width: number): Line {
  const style = hue | (lit ? Style.bold : Style.plain);
  return [
    span(lit ? "► " : "  ", style),
    span(shortName(label, width - 2), style | Style.verbatim),
  ];
}

function meterLine({ share, wins, hue }: Tally, width: number): Line {
  if (share === undefined) return "";
  const note = wins === undefined ? "" : ` ${count(wins, "win")}`.padStart(8);
  return [...meter(share, width - note.length, hue), span(note, Style.muted)];
}

export function drawScoresBeside(frame: Frame, tallies: readonly Tally[]): void {
  const rows = rowsPerTally(frame.height, tallies.length);
  for (const [index, tally] of tallies.entries()) {
    const y = index * rows;
    const large = rows > 3 && !frame.ascii ? largeText(tally.value) : undefined;
    frame.write(0, y, labelOf(tally, frame.width - tally.value.length - 1));
    frame.writeRight(y, tally.value, Style.bold);
    if (large) drawSprite(frame, 2, y + 1.5, large, { tint: tally.hue });
    const under = large ? spriteSize(large).height + 2 : 1;
    frame.write(2, y + under, meterLine(tally, frame.width - 2));
  }
}

export function drawScoresAbove(frame: Frame, tallies: readonly Tally[]): void {
  const share = Math.floor((frame.width - 1) / talliesInRow);
  const entries = tallies.map((tally) => {
    const value = span(tally.value, Style.bold);
    return joinLines([labelOf(tally, share - lineWidth(value) - 1), value], " ");
  });
  for (let y = 0; y < frame.height; y++) {
    const row = entries.slice(y * talliesInRow, (y + 1) * talliesInRow);
    frame.writeCentred(y, joinLines(row, " "));
  }
}
