// Who played a game and how each did, as the history keeps it.
import type { Finished } from "../../../contract/records.ts";
import { count, listed } from "../../../text/phrases.ts";
import { printable } from "../../../text/printable.ts";
import type { Player } from "../rules/rules.ts";
import { shownName } from "../wording.ts";

/** `Ann 10, Bob 8`, in order of play. */
export function formatScores(players: readonly Player[]): string {
  return players.map(({ name, score }) => `${name} ${score}`).join(", ");
}

/** A result's players in order of play. There are none if it was imported without them. */
export function playersIn({ details }: Finished): Player[] {
  const found = printable(details?.scores ?? "").matchAll(/(.{1,600}?) (\d{1,2})(?:, |$)/gy);
  return [...found].map(([, name = "", score]) => ({ name, score: Number(score) }));
}

export function leadersOf(players: readonly Player[]): Player[] {
  const most = Math.max(...players.map(({ score }) => score));
  return players.filter(({ score }) => score === most);
}

function namesOf(players: readonly Player[]): string {
  return listed(
    players.map(({ name }) => shownName(name)),
    "and",
  );
}

/** `Ann beat Bob 10-8`. */
export function describeResult(result: Finished): string | undefined {
  const ranked = playersIn(result).sort((one, other) => other.score - one.score);
  if (ranked.length < 2) return ranked[0] && namesOf(ranked);
  const leaders = leadersOf(ranked);
  const scores = ranked.map(({ score }) => score).join("-");
  if (leaders.length > 1) return `${namesOf(leaders)} drew ${scores}`;
  return `${namesOf(leaders)} beat ${namesOf(ranked.slice(1))} ${scores}`;
}

/** It names nobody, since the lines may be posted anywhere. */
export function shareResult(result: Finished): string {
  const { outcome, figures } = result;
  if (figures.turns !== undefined) return `cleared in ${count(figures.turns, "turn")}`;
  const scores = playersIn(result)
    .map(({ score }) => score)
    .sort((one, other) => (outcome === "lost" ? one - other : other - one));
  return `${outcome === "drawn" ? "drew" : (outcome ?? "ended")} ${scores.join("-")}`.trim();
}
