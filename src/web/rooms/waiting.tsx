import type { RoomSummary } from "../../app/lobby/model.ts";
import type { MemberSummary } from "../../rooms/messages.ts";
import { presentMembers } from "../../rooms/wording.ts";
import { useAnnouncement } from "../../ui/web/live-region.tsx";
import { CardPicture } from "../home/pictures.tsx";
import { People } from "./people.tsx";

/** A player's lobby. */
export function Waiting({ room, me }: { room: RoomSummary; me: MemberSummary | undefined }) {
  const next = `The game is ${room.game}. It starts when the host is ready.`;
  useAnnouncement(`You are in. ${next}`);
  return (
    <div class="room-waiting stack centred">
      <CardPicture name={room.game} class="room-picture" />
      <h2 class="room-headline">
        You are in, <bdi>{me?.name}</bdi>!
      </h2>
      <p class="quiet">{next}</p>
      <People members={presentMembers(room)} myId={me?.id} />
    </div>
  );
}
