import type { Finished, Renaming } from "../../../contract/records.ts";
import { you } from "../rules/players.ts";
import { seatName } from "./players-form.ts";
import { sameName } from "./rivalries.ts";
import { formatScores, leadersOf, playersIn } from "./scores.ts";

/** In a player's own games, `You` is that player too. */
export function renamed(result: Finished, { from, to, isOwn }: Renaming): Finished {
  const players = playersIn(result);
  const seatOf = (wanted: string) => players.find(({ name }) => sameName(name, wanted));
  const [before, name] = [seatName(from), seatName(to)];
  const seat = (before !== you && seatOf(before)) || (isOwn && seatOf(you));
  const isTaken = (seatOf(name) ?? seat) !== seat;
  if (!seat || name === you || name === seat.name || isTaken) return result;
  const after = players.map((player) => (player === seat ? { ...player, name } : player));
  const winners = leadersOf(after).map((player) => player.name);
  const details = { ...result.details, scores: formatScores(after), winners: winners.join(", ") };
  return { ...result, details };
}
