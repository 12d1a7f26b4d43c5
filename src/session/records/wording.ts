import type { Finished, Records } from "../../contract/records.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { grouped } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";

type GameRecords = Records<GameTypes> | undefined;

/** A stored mode in a player's words, safe to print. */
export function modeLabel(records: GameRecords, mode: string): string {
  return printable(records?.modeLabel?.(mode) ?? mode);
}

/** The figure by which a result competes, with its unit: `84 wpm`. */
export function figureLabel(records: GameRecords, { figures }: Finished): string | undefined {
  const ranking = records?.ranking;
  const value = ranking && figures[ranking.figure];
  return value === undefined ? undefined : `${grouped(value)} ${ranking?.unit}`;
}

/** Who won and by what figure: `won, 2 missed`, `Ann beat Bob 10-8`. */
export function resultLabel(records: GameRecords, result: Finished): string {
  const winners = result.details?.winner ?? result.details?.winners;
  const outcome = records?.describe?.(result) ?? result.outcome ?? (winners && `${winners} won`);
  return printable([outcome, figureLabel(records, result)].filter(Boolean).join(", "));
}
