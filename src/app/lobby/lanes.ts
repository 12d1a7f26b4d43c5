import type { Lane } from "../../rooms/messages.ts";
import type { RoomClient } from "../../rooms/room-client.ts";

export interface NamedLane extends Lane {
  readonly name: string;
  readonly isMine: boolean;
  readonly isAway: boolean;
  /** By progress, from 1. */
  readonly position: number;
  /** The place to show, which equals share. None before any progress, or where there is no race. */
  readonly place: number | undefined;
}

/** Every lane, in the order that its player joined, so that none jumps about. */
export function lanesOf({ room, round, me }: RoomClient, isRace: boolean): NamedLane[] {
  const lanes = [...(round?.lanes.values() ?? [])];
  const behind = (one: Lane, other: Lane) => other.done - one.done || other.lead - one.lead;
  const leading = lanes.toSorted(behind);
  const placeOf = (lane: Lane) => leading.findIndex((other) => behind(lane, other) === 0) + 1;
  const members = new Map(room?.members.map((member) => [member.id, member]));
  return lanes.flatMap((lane) => {
    const member = members.get(lane.id);
    if (!member) return [];
    const isAway = member.presence !== "here";
    return [
      {
        ...lane,
        name: member.name,
        isMine: lane.id === me?.id,
        isAway,
        position: leading.indexOf(lane) + 1,
        place: isRace && lane.done > 0 ? placeOf(lane) : undefined,
      },
    ];
  });
}

/** Those that fit: all of them, or else the leaders and the player's own neighbours. */
export function lanesShown(lanes: readonly NamedLane[], most: number): readonly NamedLane[] {
  if (lanes.length <= most) return lanes;
  const ordered = lanes.toSorted((one, other) => one.position - other.position);
  const mine = ordered.findIndex(({ isMine }) => isMine);
  if (mine < most - 1) return ordered.slice(0, most);
  const near = most >= 4 ? 3 : 1;
  const from = Math.min(mine - Math.floor(near / 2), ordered.length - near);
  return [...ordered.slice(0, most - near), ...ordered.slice(from, from + near)].slice(0, most);
}
