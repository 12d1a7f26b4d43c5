// What memory remembers of the people who play it: who met whom, who won, and who started.
import * as v from "valibot";
import type { Digest, Finished } from "../../../contract/records.ts";
import { sum } from "../../../engine/numbers.ts";
import { wholeNumber } from "../../../text/checked.ts";
import { count } from "../../../text/phrases.ts";
import { isComputer, mostPlayers } from "../rules/players.ts";
import { leadersOf, playersIn } from "./scores.ts";

/** All the games among one set of players. */
export interface Rivalry {
  /** In the order in which they first played. */
  readonly players: readonly { readonly name: string; readonly wins: number }[];
  readonly draws: number;
  /** Who started the latest game. */
  readonly starter: string;
}

/** The digest forgets the sets of players who have not met for longest. */
const mostRemembered = 100;

export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function winsOf({ players }: Rivalry, name: string): number {
  return players.find((player) => sameName(player.name, name))?.wins ?? 0;
}

export function gamesOf({ players, draws }: Rivalry): number {
  return draws + sum(players.map(({ wins }) => wins));
}

/** The head-to-head score as a line, or no line for someone who plays alone. */
export function gamesWon(rivalry: Rivalry | undefined, nameOf: (name: string) => string): string[] {
  if (!rivalry || rivalry.players.length < 2) return [];
  const scores = rivalry.players.map(({ name, wins }) => `${nameOf(name)} ${wins}`);
  const draws = rivalry.draws > 0 ? [count(rivalry.draws, "draw")] : [];
  return [`Games won: ${[...scores, ...draws].join(", ")}.`];
}

function keyOf(players: readonly { readonly name: string }[]): string {
  return players
    .map(({ name }) => name.toLowerCase())
    .sort()
    .join("\n");
}

/** The rivalries after some more results. Those who met last come last. */
export function addResults(before: readonly Rivalry[], results: readonly Finished[]): Rivalry[] {
  const byKey = new Map(before.map((rivalry) => [keyOf(rivalry.players), rivalry]));
  for (const result of results) {
    const scores = playersIn(result);
    const [first] = scores;
    const watched = scores.every(({ name }) => isComputer(name));
    if (!first || watched || scores.length > mostPlayers) continue;
    const key = keyOf(scores);
    const known = byKey.get(key);
    const leaders = leadersOf(scores);
    const winner = leaders.length === 1 ? leaders[0] : undefined;
    const players = (known?.players ?? scores.map(({ name }) => ({ name, wins: 0 }))).map(
      ({ name, wins }) => ({ name, wins: winner && sameName(name, winner.name) ? wins + 1 : wins }),
    );
    byKey.delete(key);
    byKey.set(key, { players, draws: (known?.draws ?? 0) + (winner ? 0 : 1), starter: first.name });
  }
  return [...byKey.values()];
}

/** The rivalries in a digest, or none if it is missing or damaged. */
export function rivalriesIn(digest: unknown): Rivalry[] {
  const tally = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  const players = v.array(v.object({ name: v.string(), wins: tally }));
  const schema = v.array(v.object({ players, draws: tally, starter: v.string() }));
  const parsed = v.safeParse(schema, digest);
  return parsed.success ? parsed.output : [];
}

export function rivalryOf(
  digest: unknown,
  players: readonly { readonly name: string }[],
): Rivalry | undefined {
  const key = keyOf(players);
  return rivalriesIn(digest).find((rivalry) => keyOf(rivalry.players) === key);
}

export const rivalryDigest: Digest = {
  version: 1,
  add: (before, results) => addResults(rivalriesIn(before), results).slice(-mostRemembered),
};
