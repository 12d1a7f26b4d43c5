import { finishThinking } from "../engine/bot.ts";
import type { Match } from "../engine/match.ts";
import { type GameEvent, isRefused } from "../engine/rules.ts";
import type { Seats } from "../engine/seats.ts";
import { printableJson } from "../text/printable.ts";

/** What came of one line of input. */
export interface Reply {
  readonly events: readonly GameEvent[];
  readonly error?: string;
  readonly hint?: string;
  /** A sentence about the hint. */
  readonly note?: string | undefined;
}

/** Answers a line as plain mode and JSON mode do: it is a move, `?` for a hint, or `undo`. */
export function answerLine(match: Match, seats: Seats, line: string): Reply {
  const word = line.trim().toLowerCase();
  if (word === "?" && seats.hasAdviser) {
    const advice = finishThinking(seats.hint());
    if (isRefused(advice)) return { events: [], error: advice.refused };
    return { events: [], hint: match.rules.formatMove(advice.move), note: advice.note };
  }
  const played = match.apply(word === "undo" && match.rules.undoable ? { mark: "undo" } : line);
  return isRefused(played) ? { events: [], error: played.refused } : { events: played };
}

/** One line of JSON mode. */
export function jsonLine(match: Match, { events, ...rest }: Reply): string {
  return `${printableJson({ view: match.view, events, result: match.result ?? null, ...rest })}\n`;
}
