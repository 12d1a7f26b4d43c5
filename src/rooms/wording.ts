import { count } from "../text/phrases.ts";
import type { MemberSummary, Message, Standing } from "./messages.ts";

export function ordinal(place: number): string {
  const isTeen = place % 100 >= 11 && place % 100 <= 13;
  return place + ((!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th");
}

export function placeOf({ place, points }: Standing): string {
  return place === null || points === 0 ? "-" : ordinal(place);
}

export function presentMembers({ members }: Message<"room">): MemberSummary[] {
  return members.filter(({ presence }) => presence !== "left");
}

/** A computer has no running score. */
export function scoreOf({ members }: Message<"room">, { name }: Standing): number | undefined {
  return members.find((member) => member.name === name)?.score;
}

export function resultSentences(room: Message<"room">): string[] {
  const lines = room.standings.map((standing) => {
    const score = scoreOf(room, standing);
    const place = standing.points > 0 ? placeOf(standing) : "No place";
    const total = score === undefined ? "" : ` ${count(score, "point")} in all.`;
    return `${place}: ${standing.name}, ${standing.note}.${total}`;
  });
  return [`Round ${room.round} is over.`, ...(room.reveal ? [room.reveal] : []), ...lines];
}
