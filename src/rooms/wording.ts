import { count, listed } from "../text/phrases.ts";
import type { MemberSummary, Message, Standing } from "./messages.ts";

export function ordinal(place: number): string {
  const isTeen = place % 100 >= 11 && place % 100 <= 13;
  return place + ((!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th");
}

export function placeOf({ place, isPlaced }: Standing): string {
  return place === null || !isPlaced ? "-" : ordinal(place);
}

export function presentMembers({ members }: Message<"room">): MemberSummary[] {
  return members.filter(({ presence }) => presence !== "left");
}

/** A computer has no running score. */
export function scoreOf(
  { members }: Message<"room">,
  { name, computer }: Standing,
): number | undefined {
  return computer ? undefined : members.find((member) => member.name === name)?.score;
}

/** Whether more words of a quiz or a spelling test are to come. */
export function isMidSeries({ series }: Message<"room">): boolean {
  return series !== undefined && series.number < series.of;
}

export function rightAnswers({ standings }: Message<"room">): number {
  return standings.filter(({ points }) => points > 0).length;
}

/** How a test's word went, or who leads once there is more than one round to add up. */
export function leadSentence(room: Message<"room">): string | undefined {
  const { round, members, series, standings } = room;
  if (series) return `${rightAnswers(room)} of ${standings.length} had it right.`;
  const most = Math.max(0, ...members.map(({ score }) => score));
  if (round < 2 || most === 0) return undefined;
  const names = members.filter(({ score }) => score === most).map(({ name }) => name);
  return `${listed(names, "and")} ${names.length === 1 ? "leads" : "lead"} with ${count(most, "point")}.`;
}

export function roundName({ round, series }: Message<"room">): string {
  return series ? `Word ${series.number} of ${series.of}` : `Round ${round}`;
}

export function resultSentences(room: Message<"room">): string[] {
  const lines = room.standings.map((standing) => {
    const score = scoreOf(room, standing);
    const place = standing.isPlaced ? placeOf(standing) : "No place";
    const total = score === undefined ? "" : ` ${count(score, "point")} in all.`;
    return `${place}: ${standing.name}, ${standing.note}.${total}`;
  });
  return [
    `${roundName(room)} is over.`,
    room.reveal ?? "",
    ...lines,
    leadSentence(room) ?? "",
  ].filter(Boolean);
}
